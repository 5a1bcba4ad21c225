"""The score pad and the class sheet: their files, and what is typed at their prompts."""

from contextlib import suppress

from referee import GAMES, Refusal, replay
from referee.kit import Kit
from referee.record.undo_history import UndoHistory
from referee.session.class_sheet.pooling import figures
from referee.session.class_sheet.session import ClassSession
from referee.session.class_sheet.sheet import ClassSheet
from referee.session.class_sheet.sheet_file import SheetHistory
from referee.session.class_sheet.views import figure_words, sheet_csv
from referee.session.session import Session
from tests.fuzz.damage import NUMBERS, spoiled
from tests.support.talking import talk

PAD = "game tally\nplayers Mia Jay\noption wins lowest\noption target 100\nMia 7\nJay +2.5\nround\nplayer Cy\nCy = 5\n"
PAD_LINES = [*PAD.splitlines(), "Mia gets 3 points", "Mia 3 Jay -4", "Jay loses two", "3 4", "stop", "undo", "help", ""]


def type_some(random, session, lines):
    for line in random.choices(lines, k=10):
        if random.random() < 0.4:
            line = spoiled(random, line, " ".join(lines).split()).partition("\n")[0]
        with suppress(Refusal):
            talk(session, line)


def score_pad(folder):
    path, kit = folder / "pad.txt", Kit()

    def case(random):
        replay(spoiled(random, PAD, PAD.split()), kit).verdict()
        path.write_text(PAD)
        session = Session(UndoHistory.resume(kit, path))
        type_some(random, session, PAD_LINES)
        saved = replay(path.read_text("utf-8"), kit)
        assert not saved.violation, f"what was saved is refused: {saved.violation}"
        now = session.record.match
        assert (saved.match and saved.match.points) == (now and now.points), "other scores were saved"

    return case


def class_sheet(folder):
    path, kit = folder / "class.txt", Kit()
    sheets = [ClassSheet.begin(kit, [game]) for game in GAMES if game != "tally"]

    def case(random):
        begun = random.choice(sheets)
        columns = begun.questionnaire.columns.values()
        answers = ["1", "2", "3", "12", "", "undo", "show", "help", "tables 5", "table 2", random.choice(NUMBERS)]
        for column in columns:
            word = random.choice(list(column.choices.words)) if column.choices else random.choice(("2", "4", "9"))
            answers += [word, f"table 1 {column.name} {word}"]
        path.write_text(f"class {begun.game}\ntables 3\n")
        session = ClassSession(SheetHistory.open(kit, path))
        session.simulated = None  # The bots would take all the time.
        type_some(random, session, answers)
        assert SheetHistory.open(kit, path).sheet.rows == session.sheet.rows, "other answers were saved"
        path.write_text(spoiled(random, path.read_text("utf-8")), "utf-8")
        sheet = SheetHistory.open(kit, path).sheet
        sheet_csv(sheet)
        list(map(figure_words, figures(sheet, None)))

    return case
