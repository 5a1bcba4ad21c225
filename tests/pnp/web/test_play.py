"""The services of the classroom's screen. These requests go straight to the application; no socket is opened."""

import io
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.model.shapes import texts_in
from pnp.web.routes.app import make_app
from pnp.web.routes.same_origin import OWN_HEADER
from pnp.web.services.play.call_sources import PlayFlags
from pnp.web.services.play.printed_pieces import PrintedPieces
from referee.kit import Kit
from tests.support.editor import PORT, Editor, problems
from tests.support.prints import Printed, run_pnp, write_kit

WORDS = "Word\n" + "".join(f"w{number:02}\n" for number in range(20))
LINES = [range(start, start + 4) for start in (0, 4, 8, 12)] + [range(start, 16, 4) for start in range(4)]
LINES += [(0, 5, 10, 15), (3, 6, 9, 12)]


def post(editor, name, **body):
    return editor.send("POST", f"/api/play/{name}", json=body)


def call(editor, do, **body):
    answer = post(editor, "caller", **({} if "game" in body else {"list": "list.csv"}), do=do, **body)
    assert answer.status_code == 200, problems(answer)
    return answer.json


def print_bingo(folder, table, **options):
    path = write_kit(folder, {"list.csv": table}) / "list.csv"
    built = pnp.build(path, out=folder / "output", layout="bingo", **options)
    return Printed(built.pdf, built.warnings)


def test_a_grid_has_won_just_when_the_printed_one_has_a_line(editor, tmp_path):
    printed = print_bingo(tmp_path, WORDS, seed=7, pupils=2)
    grids = [re.findall(r"w\d\d", printed.text_of(piece)) for piece in printed.fronts("list")]
    assert [call(editor, "open")[key] for key in ("layout", "seed", "grids")] == ["bingo", 7, 2]
    verdicts = set()
    for _ in range(20):
        called = call(editor, "next")["called"]
        for number, grid in enumerate(grids, 1):
            checked = call(editor, "check", number=number)
            assert checked["grid"]["marked"] == [word in called for word in grid]
            assert checked["grid"]["lines"] == sum(all(grid[at] in called for at in line) for line in LINES)
            assert not checked["differs"]
            verdicts.add(bool(checked["grid"]["lines"]))
    assert verdicts == {False, True}
    assert "they run from 1 to 2" in problems(post(editor, "caller", list="list.csv", do="check", number=3))


@pytest.mark.parametrize("change", ["list", "seed"])
def test_grids_that_are_not_the_printed_ones_are_told(editor, tmp_path, change):
    print_bingo(tmp_path, WORDS, pupils=2)
    write_kit(tmp_path, {"list.csv": WORDS + "w99\n" * (change == "list")})
    call(editor, "open")
    call(editor, "settle", layout="bingo", seed=1 + (change == "seed"), pupils=2)
    assert call(editor, "check", number=1)["differs"]


@pytest.mark.parametrize(
    "look",
    [
        {"ink": "grey"},
        {"ink": "low", "lang": "es"},
        {"lean": True},
        {"lean": True, "paper": "letter", "backs": "fold"},
        {"large": True, "paper": "letter"},
    ],
)
@pytest.mark.parametrize("is_changed", [False, True])
def test_a_changed_list_is_told_however_it_was_printed(editor, tmp_path, look, is_changed):
    words = WORDS + "".join(f"photosynthesis and respiration {number}\n" for number in range(12))
    print_bingo(tmp_path, words, pupils=3, **look)
    write_kit(tmp_path, {"list.csv": words.replace("w07", "w77" if is_changed else "w07")})
    assert call(editor, "open")["differs"] == is_changed


def test_a_grid_that_was_printed_is_told_from_one_that_was_not(editor, tmp_path):
    print_bingo(tmp_path, WORDS, pupils=2)
    call(editor, "open")
    call(editor, "settle", layout="bingo", seed=1, pupils=3)
    assert [call(editor, "check", number=number)["grid"]["is_unprinted"] for number in (2, 3)] == [False, True]


def test_a_clue_hides_its_answer_and_either_clue_of_a_word_marks_it(editor, tmp_path):
    rows = [f"w{number},clue number {number}\n" for number in range(9)]
    write_kit(tmp_path, {"list.csv": "Word,Clue\n" + "".join(rows) + "w0,another clue\n"})
    call(editor, "settle", layout="bingo", pupils=1)
    for _ in range(10):
        view = call(editor, "next")
        words = {"0" if clue == "another clue" else clue[-1] for clue in view["called"]}
        assert sum(call(editor, "check", number=1)["grid"]["marked"]) == len(words)
    faces = [editor.send("GET", each["picture"]["src"]).data for each in (view, call(editor, "turn"))]
    strips = [Image.open(io.BytesIO(face)).convert("L").getpixel((400, 650)) for face in faces]
    assert strips[0] > 200 > strips[1]


def test_the_list_of_calls_keeps_a_power_or_shows_the_card(editor, tmp_path):
    names = ("10<sup>-6</sup> m", "H<sub>2</sub>O", "e<sup>x</sup>")
    write_kit(tmp_path, {"list.csv": "Name,Text\n" + "".join(f"{name},What is it?\n" for name in names)})
    call(editor, "settle", layout="cards")
    *_, view = (call(editor, "next") for _ in names)
    assert set(view["called"]) == {"10⁻⁶ m", "H₂O", ""}


def test_half_a_pair_is_not_called_by_its_answer(editor, tmp_path):
    write_kit(tmp_path, {"list.csv": "Word,Meaning\n" + "".join(f"w{n},m{n}\n" for n in range(4))})
    call(editor, "settle", layout="pairs")
    *_, view = (call(editor, "next") for _ in range(8))
    assert sorted(view["called"]) == ["", "", "", "", "w0", "w1", "w2", "w3"]


@pytest.mark.parametrize("layout", ["loop", "dominoes"])
def test_a_card_in_a_chain_is_called_by_the_question_on_it(editor, tmp_path, layout):
    path = write_kit(tmp_path, {"list.csv": "Question,Answer\n" + "".join(f"q{n},a{n}\n" for n in range(5))})
    built = pnp.build(path / "list.csv", out=tmp_path / "elsewhere", layout=layout)
    printed = Printed(built.pdf, built.warnings)
    asked = {piece["id"]: "".join(re.findall(r"q\d", printed.text_of(piece))) for piece in printed.fronts()}
    call(editor, "settle", layout=layout)
    *_, view = (call(editor, "next") for _ in asked)
    (drawn,) = json.loads(next((tmp_path / ".called").iterdir()).read_text())["drawn"].values()
    assert (view["called"], view["left"]) == ([asked[card] for card in drawn], 0)


@pytest.mark.parametrize("column", ["Group", "Year"])
def test_the_headings_of_a_sort_are_not_shuffled_in(editor, tmp_path, column):
    cells = ["Odd", "Even"] * 3 if column == "Group" else range(1900, 1906)
    write_kit(tmp_path, {"list.csv": f"Name,{column}\n" + "".join(f"w{n},{c}\n" for n, c in enumerate(cells))})
    assert call(editor, "settle", layout="sort")["left"] == 6
    *_, view = (call(editor, "next") for _ in cells)
    assert sorted(view["called"]) == [f"w{n}" for n in range(6)]


QUESTIONS = "Question,Answer\n" + "".join(f"q{n},a{n}\n" for n in range(3))
ANSWERS = {f"q{n}": f"a{n}" for n in range(3)}


@pytest.mark.parametrize(
    ("layout", "table", "answers"),
    [
        ("loop", QUESTIONS, ANSWERS),
        ("dominoes", QUESTIONS, ANSWERS | {"": None}),
        ("pairs", QUESTIONS, ANSWERS | {answer: question for question, answer in ANSWERS.items()}),
        ("sort", "Name,Group\nq0,Odd\nq1,Even\nq2,Odd\n", {"q0": "Odd", "q1": "Even", "q2": "Odd"}),
        (
            "sort",
            "Event,Year\nMoon q0,1969\nCaesar q1,44 BC\nHastings q2,1066\n",
            {"q0": "1969 Place 3 of 3", "q1": "44 BC Place 1 of 3", "q2": "1066 Place 2 of 3"},
        ),
    ],
)
def test_a_card_that_prints_no_answer_shows_one_on_the_screen(editor, tmp_path, monkeypatch, layout, table, answers):
    def words(_, face, pixels):
        return {"src": " ".join(word for box, _ in texts_in(face.nodes) for word in box.content.split())}

    monkeypatch.setattr(PrintedPieces, "picture", words)
    write_kit(tmp_path, {"list.csv": table})
    call(editor, "settle", layout=layout)
    shown = {}
    for _ in answers:
        view = call(editor, "next")
        (asked,) = re.findall(r"[qa]\d" if layout == "pairs" else r"q\d", view["picture"]["src"]) or [""]
        shown[asked] = call(editor, "turn")["picture"]["src"] if view["has_answer"] else None
    assert shown == answers


@pytest.mark.parametrize(("layout", "is_offered"), [("triangles", False), ("blank", False), ("pairs", True)])
def test_the_caller_is_offered_only_for_a_game_with_cards_to_call(editor, layout, is_offered):
    table = "Word,Meaning\n" + "".join(f"w{n},m{n}\n" for n in range(6))
    upload = editor.upload("imports", {"mine.csv": table.encode()}).json["id"]
    editor.send("POST", f"/api/imports/{upload}/game", json={"layout": layout})
    games = {game["name"]: game["called"] for game in editor.send("GET", "/api/play").json["games"]}
    assert games["mine"] == is_offered


def test_the_callers_menu_has_each_layout_that_shows_an_answer(editor):
    layouts = set(editor.send("GET", "/api/play").json["layouts"])
    assert layouts == {"bingo", "cards", "dominoes", "flashcards", "loop", "pairs", "quiz", "sort", "stats"}


def test_a_part_that_is_neither_called_nor_kept_back_is_told(editor):
    write_kit(editor.kit, {"templates/mine/game.toml": '[[part]]\nkind = "die"\ncalled = "no"\n'})
    assert "called cannot be read" in problems(post(editor, "caller", game="mine"))


def test_the_pad_tells_how_a_reached_target_ends_the_game_and_in_which_round(editor):
    file = post(editor, "pads", players=["Ana", "Ben"], options={"target": "5"}).json["file"]
    lines = (["Ana", "+1"], ["round"], ["Ben", "+6"], ["round"])
    *_, reached, ended = (post(editor, "pad", file=file, words=words).json for words in lines)
    assert reached["told"] == ["Ben reached 5. Add this round’s other points, and press “Next round”."]
    assert (ended["outcome"]["winners"], ended["round"]) == (["Ben"], 2)


def test_a_deck_gives_every_copy_once_through_a_restart(editor, tmp_path):
    cards = [card for card in Kit().read_cards("evolution")[0] if card.deck == "chance"]
    call(editor, "choose", game="evolution", part="chance")
    first = call(editor, "next", game="evolution")["called"]
    call(editor, "undo", game="evolution")
    restarted = Editor(tmp_path)
    assert call(restarted, "next", game="evolution")["called"] == first
    for _ in range(sum(card.qty for card in cards) + 1):
        view = call(restarted, "next", game="evolution")
    assert (Counter(view["called"]), view["left"]) == ({card.name: card.qty for card in cards}, 0)
    assert call(restarted, "again", game="evolution")["called"] == []


def test_a_spinner_stops_only_where_it_has_a_share_and_a_die_shows_its_own_faces(editor):
    parts = '[[part]]\nkind = "spinner"\nsectors = { Stop = 0, Go = 3 }\n'
    parts += '[[part]]\nkind = "die"\nfaces = [7, 7, 7, 8, 8, 8]\n'
    write_kit(editor.kit, {"templates/mine/game.toml": parts, "cards.csv": "game,name\n"})
    spins = [call(editor, "next", game="mine") for _ in range(5)]
    assert (spins[-1]["called"], spins[-1]["angles"]) == (["Go"] * 5, [0, 360])
    call(editor, "choose", game="mine", part="die")
    assert {call(editor, "next", game="mine")["called"][-1] for _ in range(40)} == {"7", "8"}


def test_a_boards_pieces_are_not_called(editor):
    assert [part["name"] for part in call(editor, "open", game="antibody")["parts"]] == ["die"]


def test_a_damaged_calling_is_named_and_kept(editor, tmp_path):
    write_kit(tmp_path, {"list.csv": WORDS})
    call(editor, "next")
    (file,) = (tmp_path / ".called").iterdir()
    for damage in ("", "[]", '{"seed": "1"}', '{"drawn": {"a": [1]}}', '{"drawn": 3}'):
        file.write_text(damage)
        assert "Delete this file" in problems(post(editor, "caller", list="list.csv"))
        assert file.read_text() == damage


def test_a_line_typed_at_the_prompt_meanwhile_is_kept(editor, tmp_path):
    file = post(editor, "pads", players=["Ana", "Ben B"]).json["file"]
    post(editor, "pad", file=file, words=["Ben B", "+2"])
    with (tmp_path / file).open("a") as record:
        record.write("Ana +5\n")
    assert [each["total"] for each in post(editor, "pad", file=file, words=["Ana", "+1"]).json["players"]] == [6, 2]
    with (tmp_path / file).open("a") as record:
        record.write("Cy +5\n")
    assert post(editor, "pad", file=file).json["faults"][0]["where"].endswith("6")
    (listed,) = editor.send("GET", "/api/play").json["saved"]
    assert (listed["kind"], listed["players"]) == ("pad", ["Ana", "Ben B"])


@pytest.mark.parametrize(
    ("name", "body", "told"),
    [
        ("rounds", {"game": "evolution", "players": ["Ana", "ana"]}, "Two players are called"),
        ("rounds", {"game": "antibody", "players": ["Ana"]}, "for 2 players"),
        ("rounds", {"game": "evolution", "players": ["Ana", "B\x00"]}, "cannot hold"),
        ("rounds", {"game": "evolution", "players": ["Ana", "Ben"], "bots": [2]}, "bots"),
        ("rounds", {"game": "evolution", "players": ["Ana", "Ben"], "options": {"rounds": "x"}}, "rounds needs"),
        ("rounds", {"game": "../x", "players": ["Ana", "Ben"]}, "no game"),
        ("pads", {"players": ["Ana", " "]}, "empty"),
        ("pads", {"players": [1]}, "cannot be read"),
        ("sheets", {"game": "evolution", "tables": 0}, "number of tables"),
        ("caller", {"list": "../list.csv"}, "no list"),
        ("caller", {"game": "evolution", "do": "settle", "seed": -1}, "Seed"),
    ],
)
def test_what_is_refused_leaves_no_file(editor, tmp_path, name, body, told):
    assert told in problems(post(editor, name, **body))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["round", "pad", "sheet", "csv", "debrief"])
def test_no_file_outside_the_folder_is_opened(tmp_path, name):
    outside = (
        write_kit(tmp_path, {"other.txt": "game tally\nplayers Ana\n", "here/notes.txt": "Buy milk\n"}) / "other.txt"
    )
    editor = Editor(tmp_path / "here")
    for file in ("../other.txt", str(outside), ""):
        assert "no saved file" in problems(post(editor, name, file=file))
    assert post(editor, name, file="notes.txt").status_code == 422
    assert editor.send("GET", "/api/play").json["saved"] == []


def test_it_has_the_editors_guards(editor, tmp_path):
    body, own = {"players": ["Ana"]}, {OWN_HEADER: "1"}
    for headers in ({}, {**own, "Origin": "http://elsewhere.example"}, {**own, "Host": f"elsewhere.example:{PORT}"}):
        assert editor.send("POST", "/api/play/pads", json=body, headers=headers).status_code == 403
    assert editor.send("GET", "/api/play", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert list(tmp_path.iterdir()) == []
    page = editor.send("GET", "/play", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"})
    assert (page.status_code, "default-src 'none'" in page.headers["Content-Security-Policy"]) == (200, True)


def test_the_page_names_no_game():
    folder = Path(pnp.__file__).parent / "web/static/play"
    names = re.compile("|".join(game for game in Kit().games() if game != "tally"), re.IGNORECASE)
    assert [file.name for file in folder.iterdir() if names.search(file.read_text("utf-8"))] == []


def test_the_command_says_what_it_cannot_find(tmp_path):
    assert 'Did you mean "bacttle"' in run_pnp("play", "battle", "--no-browser", cwd=tmp_path).stderr
    assert "no such file" in run_pnp("play", "words.xlsx", "--no-browser", cwd=tmp_path).stderr


def test_a_game_of_bingo_keeps_its_grids_whatever_is_printed_meanwhile(editor, tmp_path):
    def checked():
        view = call(editor, "open") and call(editor, "check", number=1)
        return [view[key] for key in ("seed", "pupils", "differs", "printed_since")], view["grid"]["marked"]

    clues = "Word,Clue\n" + "".join(f"w{number},clue number {number}\n" for number in range(20))
    print_bingo(tmp_path, clues, seed=7, pupils=2)
    for _ in range(10):
        call(editor, "next")
    before = checked()
    pnp.build(tmp_path / "list.csv", out=tmp_path / "output", layout="flashcards")
    assert checked() == before and before[0] == [7, 2, False, False]
    assert call(editor, "again")["seed"] == 7
    call(editor, "next")
    print_bingo(tmp_path, clues, seed=8, pupils=3)
    assert checked()[0] == [7, 2, False, True]
    call(editor, "again")
    assert checked()[0] == [8, 3, False, False]


def test_a_half_chosen_move_is_taken_up_after_a_restart_unless_the_game_has_moved_on(editor, tmp_path):
    file = post(editor, "rounds", game="antibody", players=["Ana", "Ben"], settle=True).json["file"]
    half = {"file": file, "picked": ["space:c3"], "picked_at": 0}
    assert post(editor, "round", **half).json["ask"]["text"] == "What stands on c3?"
    assert post(Editor(tmp_path), "round", **half, do="point", click="put:cell").json["steps"] == 1
    assert post(editor, "round", **half).json["ask"]["picked"] == []
    whole = post(editor, "round", file=file, picked=["space:a1", "put:cell"], picked_at=1).json
    assert (whole["steps"], whole["ask"]["picked"]) == (1, [])


def test_a_called_card_has_its_whole_rule_beside_it(editor):
    captions = {
        view["called"][-1]: view["caption"] for view in (call(editor, "next", game="bacttle") for _ in range(68))
    }
    assert captions["Biofilm"] == "You shelter together in slime. Safe from drought, predators and antibiotics."


def test_a_wrong_cell_is_named_by_its_heading(editor):
    file = post(editor, "sheets", game="bacttle", tables=2).json["file"]

    def told(name, value):
        return problems(post(editor, "sheet", file=file, words=["table", "1", name, value]))

    assert "For “The most tokens at the end?” I need" in told("best", "x")
    post(editor, "sheet", file=file, words=["table", "1", "players", "2", "died", "2"])
    assert "5 for “The most tokens at the end?”" in told("best", "5") and "ANSWER" not in told("best", "5")


def test_the_usual_seed_counts_when_it_is_given(editor, tmp_path):
    print_bingo(tmp_path, WORDS, seed=7, pupils=2)
    editor.client = make_app(editor.kit, PORT, tmp_path, PlayFlags("list.csv", seed=1)).test_client()
    assert call(editor, "open")["seed"] == 1
    files = [post(editor, "rounds", game="bacttle", players=["Ana", "Ben"]).json["file"] for _ in range(2)]
    first, second = ((tmp_path / file).read_text("utf-8") for file in files)
    assert first == second


def test_a_retitled_game_keeps_its_title_on_every_screen(editor):
    settings = "templates/evolution/game.toml"
    write_kit(editor.kit, {settings: Kit().read_text(settings).replace("Bacterial Evolution Game", "Mutants", 1)})
    assert [post(editor, name, game="evolution").json["title"] for name in ("seats", "pictures")] == ["Mutants"] * 2


def download(editor, rows, **options):
    number = editor.post("list", "download", rows=rows, **options).json["number"]
    editor.post("list", "prints", number=number, **{"is": "printed"})


def test_grids_of_unsaved_edits_are_told_before_the_first_call(editor):
    editor.upload("games", {"list.csv": WORDS.encode()}, layout="bingo")
    game = editor.open("list")
    download(editor, game["rows"][1:], pupils=4)
    assert call(editor, "open", game="list")["differs"]
    editor.post("list", "save", rows=game["rows"][1:], version=game["version"])
    assert not call(editor, "open", game="list")["differs"]


@pytest.mark.parametrize(("pupils", "grids"), [(1, 6), (8, 8)])
def test_large_print_for_a_few_leaves_the_classs_grids_to_be_called(editor, pupils, grids):
    editor.upload("games", {"list.csv": WORDS.encode()}, layout="bingo")
    rows = editor.open("list")["rows"]
    download(editor, rows, pupils=6)
    download(editor, rows, pupils=pupils, large=True)
    assert call(editor, "open", game="list")["grids"] == grids


def test_a_list_that_was_changed_and_printed_in_mid_game_is_told_to_start_again(editor, tmp_path):
    print_bingo(tmp_path, WORDS, pupils=2)
    call(editor, "next")
    print_bingo(tmp_path, WORDS.replace("w0", "x0"), pupils=2)
    assert call(editor, "open")["printed_since"]
    assert not call(editor, "again")["differs"]
