"""The hidden files in which the editor keeps prints, removed games, earlier tables and an import's notes."""

import json
import shutil
from contextlib import suppress

from pnp.web.services.editor import EditorServices
from pnp.web.services.import_notes import keep_notes
from pnp.web.services.uploads import Upload
from referee.base.faults import FaultError
from tests.fuzz.damage import spoiled, spoiled_bytes, spoiled_value


def used_kit(kit):
    """With a game that was printed and then edited, and another that was removed."""
    editor = EditorServices(kit, kit.parent)
    for name in ("pond.csv", "gone.csv"):
        editor.games.import_table([Upload(name, b"name,text\nFrog,Jumps\nNewt,Swims\n")], "cards")
    editor.own_games.remove("gone")
    opened = editor.games.open("pond")
    number = editor.plans.download("pond", {"rows": opened["rows"]})["number"]
    editor.plans.answer("pond", {"number": number, "is": "printed"})
    rows = [row | {"text": "Dives"} for row in opened["rows"]]
    editor.games.save("pond", {"rows": rows, "version": opened["version"]})
    keep_notes(kit, "pond", "pond.csv", [{"problem": "A doubt.", "remedy": "Look."}])
    return rows


def editor_stores(folder):
    good, kit = folder / "good", folder / "kit"
    rows = used_kit(good)

    def prints(editor):
        yield lambda: editor.plans.history("pond")
        yield lambda: editor.printing.baselines("pond")
        yield lambda: editor.plans.download("pond", {"rows": rows, "options": {"changed": True}, "since": "1"})
        yield lambda: editor.plans.answer("pond", {"number": 1, "is": "forgotten"})

    def removed(editor):
        yield editor.own_games.list_all
        yield lambda: editor.own_games.restore("gone-1")
        yield lambda: editor.games.open("pond")

    def earlier(editor):
        listing = editor.history.list_tables("pond")
        for table in listing["tables"][:1]:
            yield lambda table=table: editor.history.restore("pond", {**table, "version": listing["version"]})

    def notes(editor):
        yield lambda: editor.imports.notes("pond")

    stores = [(".printed/*", prints), (".removed/*/*.json", removed)] * 3
    stores += [(".removed/*/*.csv", removed), (".earlier/cards.csv/*", earlier), ("templates/*/.import.json", notes)]

    def case(random):
        shutil.rmtree(kit, ignore_errors=True)
        shutil.copytree(good, kit)
        pattern, requests = random.choice(stores)
        file = max(kit.glob(pattern))
        if file.suffix == ".json" and random.random() < 0.8:
            file.write_text(json.dumps(spoiled_value(random, json.loads(file.read_bytes()))))
        elif random.random() < 0.3:
            file.write_bytes(spoiled_bytes(random, file.read_bytes()))
        else:
            file.write_text(spoiled(random, file.read_text("utf-8")), "utf-8")
        for request in requests(EditorServices(kit, folder)):
            with suppress(FaultError):
                json.dumps(request(), allow_nan=False)
        assert requests is earlier or b"Dives" in (kit / "cards.csv").read_bytes(), "another game's rows are lost"

    return case
