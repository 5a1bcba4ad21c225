"""The score pad, in the record that `referee score tally` keeps."""

from pathlib import Path

from pnp.web.services.answers import Answer
from pnp.web.services.play.saved_files import OpenFiles, RecordFolder, naming_the_refused_line, refusals_as_faults
from pnp.web.services.play.typed_fields import read_texts, read_texts_by_name
from pnp.web.services.request_fields import read_field
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import listed
from referee.games.tally import PAD, Pad
from referee.games.tally_words import points_of
from referee.kit import Kit
from referee.record import Record
from referee.record.undo_history import UndoHistory


class ScorePadService:
    def __init__(self, kit: Kit, folder: RecordFolder) -> None:
        self._kit, self._folder = kit, folder
        self._open = OpenFiles(folder, self._read)

    def start(self, body: object) -> Answer:
        options = [["option", *option] for option in read_texts_by_name(body, "options").items()]
        lines = [["game", PAD], *options, ["players", *read_texts(body, "players")]]
        with refusals_as_faults():
            record = Record(self._kit)
            for words in lines:  # No file is made for names that are refused.
                record = record.add(words)[0]
            history = UndoHistory(self._kit, path := self._folder.new_path(PAD))
            for words in lines:
                history.write(*history.record.add(words))
        return {"file": path.name}

    def act(self, body: object) -> Answer:
        """`words` are a line to add; `undo` takes one back."""
        with self._open.using(read_field(body, "file", "")) as history, refusals_as_faults():
            before, told = history.record.match, list[str]()
            assert before
            if read_field(body, "undo", False) and history.record.begun:
                told = [f"Taken back: {history.undo()}"]
            elif words := read_texts(body, "words"):
                event = before.read(words)
                history.write(record := history.record.after(event), event)
                assert record.match
                # What follows the first sentence is about typing.
                told = [said.partition(". ")[0] for said in before.report(event, record.match).happened]
            return _view(history.record, told)

    def _read(self, path: Path) -> UndoHistory:
        with naming_the_refused_line(self._kit, path):
            history = UndoHistory.resume(self._kit, path)
        if not history.record.match or not isinstance(history.record.match.state, Pad):
            raise FaultError(Fault(Place(path.name), "This is not a score pad with players.", "Start another."))
        return history


def _view(record: Record, told: list[str]) -> Answer:
    match = record.match
    assert match
    pad: Pad = match.state
    leaders, outcome = match.rules.leaders(pad), match.outcome
    if pad.at_target and not outcome:
        reached = f"{listed(pad.at_target)} reached {pad.target}."
        told = [*told, f"{reached} Add this round’s other points, and press “Next round”."]
    is_round_unplayed = outcome and pad.round > 1 and all(column.entry is None for column in pad.columns)
    return {
        "round": pad.round - bool(is_round_unplayed),
        "lowest_wins": pad.lowest_wins,
        "target": pad.target,
        "players": [
            {
                "name": column.name,
                "total": points_of(column.total),
                "entry": None if column.entry is None else points_of(column.entry),
                "leads": column.name in leaders and len(leaders) < len(pad.columns),
            }
            for column in pad.columns
        ],
        "is_team": match.rules.cooperative,
        "told": told,
        "can_undo": record.begun,
        "outcome": outcome and {"winners": outcome.winners, "text": outcome.reason},
    }
