"""The real command, in a process of its own."""

import json

import pypdfium2
import pytest

from tests.support.prints import Printed, run_pnp, write_kit


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_SETTINGS", str(tmp_path / "settings"))
    return write_kit(tmp_path, {"deck.csv": "Titel;Anzahl;Nummer\nSpore;2;90\n", "bad.csv": "name,qty\nA,-1\nB,lots\n"})


def test_list_and_help_name_everything(folder):
    listed, helped = run_pnp("list", cwd=folder).stdout, run_pnp("--help", cwd=folder).stdout
    assert all(game in listed for game in ("bacttle", "evolution", "micro-combat", "antibody", "symbionts"))
    assert all(
        name in helped
        for name in ("build", "check", "customize", "new", "edit", "play", "calibrate", "balance", "export")
    )


def test_the_same_input_gives_the_same_bytes_wherever_it_is_built(folder, monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        done = run_pnp("build", "bacttle", "--out", seed, cwd=folder)
        assert (done.returncode, done.stderr) == (0, "")
    for name in ("bacttle.pdf", "bacttle.json"):
        assert (folder / "1" / name).read_bytes() == (folder / "2" / name).read_bytes()
    pages = len(Printed(folder / "2/bacttle.pdf"))
    assert f"bacttle.pdf: {pages} pages on {pages // 2} sheets of A4" in done.stdout


def test_a_table_says_which_columns_it_took_and_a_flag_overrules_that(folder):
    done = run_pnp("build", "deck.csv", "--qty-column", "", "--value-column", "Nummer", "--size", "mini", cwd=folder)
    assert 'Left out "Anzahl"' in done.stdout
    [card] = (printed := Printed(folder / "output/deck.pdf")).fronts()
    assert (card["width"], printed.text_of(card)) == (44.45, "90 Spore")


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["build", "bad.csv"], 1, "2 faults to mend"),
        (["build", "batle"], 1, 'Did you mean "bacttle"?'),
        (["build", "deck"], 1, 'pnp build "deck.csv"'),
        (["build", "gone.csv"], 1, "no such file"),
        (["build", "deck.csv", "--only", "spoer"], 1, 'Did you mean "spore"?'),
        (["build", "deck.csv", "--out", "bad.csv"], 1, "cannot be written"),
        (["build", "deck.csv", "--paper", "a9"], 2, "a4, letter"),
        (["build", "deck.csv", "--offset", "1"], 2, "two numbers"),
        (["build", "bacttle", "--size", "mini"], 2, "do not apply to a game"),
        (["export", "deck.csv", "--to", "gif"], 2, "png, tts"),
    ],
)
def test_refusals_have_their_status_and_no_traceback(folder, arguments, status, told):
    done = run_pnp(*arguments, cwd=folder)
    assert (done.returncode, told in done.stderr, "Traceback" in done.stderr) == (status, True, False)
    assert not (folder / "output").exists()


def test_a_game_is_found_however_its_name_is_spaced_or_else_its_kit_is_named(folder):
    run_pnp("new", "Pond Quiz", cwd=folder)
    assert '--kit "Pond Quiz"' in run_pnp("build", "pond-quiz", cwd=folder).stderr
    assert "pond-quiz.pdf" in run_pnp("build", "Pond Quiz", "--kit", "Pond Quiz", cwd=folder).stdout


def test_fewer_copies_are_taken_out_and_nothing_is_printed(folder):
    run_pnp("build", "deck.csv", cwd=folder)
    write_kit(folder, {"deck.csv": "Titel;Anzahl;Nummer\nSpore;1;90\n"})
    told = run_pnp("build", "deck.csv", "--changed", cwd=folder).stdout
    assert told.endswith("Take these out of each set: 1 × Spore.\nNothing new to print since the last full build.\n")


def test_check_as_json(folder):
    done = run_pnp("check", "bad.csv", "--json", cwd=folder)
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"]) == (1, False)
    assert [(f["level"], f["row"], f["column"]) for f in report["findings"]] == [
        ("error", 2, "qty"),
        ("error", 3, "qty"),
    ]


def test_calibration_is_remembered_until_overruled_or_forgotten(folder):
    def first_back(*flags):
        assert run_pnp("build", "deck.csv", *flags, cwd=folder).returncode == 0
        back = Printed(folder / "output/deck.pdf").backs()[0]
        return back["x"], back["y"]

    run_pnp("calibrate", "--offset", "-1.5,2", cwd=folder)
    assert (first_back(), first_back("--offset", "0,0")) == ((135.25, 17.15), (136.75, 15.15))
    run_pnp("calibrate", "--offset", "3,-1", "--sideways", cwd=folder)
    told = run_pnp("build", "deck.csv", cwd=folder).stdout
    assert "1.5 mm left and 2 mm down; on sideways sheets, 3 mm right and 1 mm up." in told
    (folder / "settings/printer.json").write_text("{")
    assert "calibrate --forget" in run_pnp("build", "deck.csv", cwd=folder).stderr
    run_pnp("calibrate", "--forget", cwd=folder)
    assert first_back() == (136.75, 15.15)


def test_on_a_true_printer_the_calibration_cross_meets_both_zeros(folder):
    run_pnp("calibrate", cwd=folder)
    front, back = (
        page.render(scale=254 / 72).to_pil().convert("L")
        for page in pypdfium2.PdfDocument(folder / "output/calibrate.pdf")
    )
    x, y = 1050, 1485
    for point in ((x, y - 270), (x + 270, y)):
        around = (point[0] - 2, point[1] - 2, point[0] + 2, point[1] + 2)
        assert max(front.crop(around).getextrema()[0], back.crop(around).getextrema()[0]) < 180


def test_of_a_flag_that_is_given_twice_the_last_counts_and_is_named(folder):
    done = run_pnp("build", "deck.csv", "--size", "tarot", "--out=a", "--size", "mini", "--out", "b", cwd=folder)
    assert [card["width"] for card in Printed(folder / "b/deck.pdf").fronts()] == [44.45] * 2
    assert [line.strip() for line in done.stderr.splitlines() if "one value" in line] == [
        '--size takes one value, so only the last is used: "mini".',
        '--out takes one value, so only the last is used: "b".',
    ]


def test_a_switch_or_a_flag_that_takes_several_values_may_come_again(folder):
    done = run_pnp("build", "deck.csv", "--only", "spore", "--only", "spore", "--large", "--large", cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
