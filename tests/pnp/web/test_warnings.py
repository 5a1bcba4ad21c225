"""The editor warns of what `pnp check` warns of."""

import pnp
from tests.support.kits import picture
from tests.support.prints import write_kit

GAME = 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n'
CARDS = "game,Name,Text,count,Fact\npond,Frog,Jumps.,2,\npond,Pike,Bi?tes.,1,\npnod,Newt,Hides.,1,\npond,,,,Lost\n"


def sentences(faults):
    return sorted(fault["problem"] for fault in faults)


def test_the_gallery_and_the_print_have_the_warnings_of_check(editor):
    files = {"templates/pond/game.toml": GAME, "cards.csv": CARDS, "art/frog.png": picture("green")}
    write_kit(editor.kit, {**files, "boards/pnd.csv": ".,.\n"})
    checked = sorted(fault.problem for fault in pnp.check("pond", kit=editor.kit))
    assert len(checked) >= 5
    rows = editor.open("pond")["rows"]
    shown = editor.post("pond", "gallery", rows=rows).json["faults"]
    assert sentences(shown) == sentences(editor.post("pond", "print", rows=rows).json["faults"]) == checked
    assert {"where": "cards.csv, row 4, column game", "index": None}.items() <= next(
        fault for fault in shown if "pnod" in fault["problem"]
    ).items()

    rows[0]["art"] = "frog.png"
    assert "art/frog.png" not in [fault["where"] for fault in editor.post("pond", "gallery", rows=rows).json["faults"]]


def test_a_kit_that_is_not_made_yet_has_no_warning(editor):
    assert editor.post("antibody", "gallery", rows=editor.open("antibody")["rows"]).json["faults"] == []


def test_an_import_tells_its_warnings(editor):
    answer = editor.upload("games", {"words.csv": b"name,text\nFrog,Jumps.\nPike,Bi?tes.\n"}).json
    (warning,) = answer["warnings"]
    assert (warning["where"].startswith("words.csv, row 3"), "lost in saving" in warning["problem"]) == (True, True)


def test_a_shipped_game_has_no_warning_in_a_kit_of_other_games(editor):
    write_kit(editor.kit, {"templates/pond/game.toml": GAME, "cards.csv": "game,name\npond,Frog\n"})
    assert editor.post("antibody", "gallery", rows=editor.open("antibody")["rows"]).json["faults"] == []
