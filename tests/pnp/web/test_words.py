"""Titles, colours, rules, booklets and translations, edited from the page."""

import json

import openpyxl
import pytest

import pnp
from referee.games import rules_for
from referee.kit import Kit
from tests.support.editor import pdf_text, problems
from tests.support.prints import run_pnp, write_kit

SETTINGS = """# Made for class 6B\r
Title = “Pond”   # as on the wall\r
color = "teal"\r
age = "7+"\r
\r
[[part]]\r
name = "animals"  # do not rename\r
kind = "deck"\r
\r
[[part]]\r
name = "rules"\r
kind = "booklet"\r
"""
BOOKLET = "# Rules\n\nDeal {{ 2 + 1 }} cards.\n"


@pytest.fixture
def pond(pond):
    write_kit(pond.kit, {"templates/pond/rules.md.j2": BOOKLET})
    (pond.kit / "templates/pond/game.toml").write_bytes(SETTINGS.encode())
    return pond


class Words:
    def __init__(self, editor, game, of, lang="en"):
        self.editor, self.game, self.lang, self.rows = editor, game, lang, editor.open(game)["rows"]
        listed = editor.post(game, "words", rows=self.rows, of=of, lang=lang).json["fields"]
        self.fields = {field["label"]: field for field in listed}

    def edits(self, typed):
        return [
            {"key": field["key"], "base": field["text"], "text": text, "where": field.get("where", "")}
            for label, text in typed.items()
            for field in [self.fields[label]]
        ]

    def proof(self, typed):
        made = self.editor.post(self.game, "words/proof", rows=self.rows, lang=self.lang, edits=self.edits(typed)).json
        labels = {field["key"]: label for label, field in self.fields.items()}
        faults = {labels.get(each["key"]): f"{each['where']} {each['problem']}" for each in made["faults"]}
        return " ".join(text for face in made["texts"] for text, _, _ in face), faults

    def save(self, typed):
        return self.editor.post(self.game, "words/save", edits=self.edits(typed))

    def printed(self):
        return pdf_text(self.editor.post(self.game, "print", rows=self.rows, lang=self.lang).json["pdf"])


def test_settings_are_shown_first_and_saved_among_the_teachers_comments(pond):
    words, file = Words(pond, "pond", "settings"), pond.kit / "templates/pond/game.toml"
    typed = {"Title": 'The "Big" Lake', "Tagline": "Splash.", "The game": "#aa3300", "Animals": "Beasts"}
    assert words.fields["The game"]["text"] == "#008080"
    assert 'The "Big" Lake' in words.proof(typed)[0]
    assert file.read_bytes() == SETTINGS.encode()
    assert len(words.save(typed).json["saved"]) == 4
    settings, text = Kit(pond.kit).settings("pond"), file.read_bytes().decode()
    assert (settings["title"], settings["color"], settings["tagline"]) == ('The "Big" Lake', "#aa3300", "Splash.")
    assert (settings["age"], [part.get("title") for part in settings["part"]]) == ("7+", ["Beasts", None])
    assert all(comment in text for comment in ("# Made for class 6B\r\n", "# as on the wall", "# do not rename"))


def test_what_would_break_the_game_is_refused_at_its_field_and_the_rest_is_saved(pond):
    words = Words(pond, "pond", "settings")
    typed = {"Title": " ", "The game": "reddish", "Tagline": "Splash."}
    assert set(words.proof(typed)[1]) == {"Title", "The game"}
    assert words.save(typed).json["saved"] == [words.fields["Tagline"]["key"]]


def warnings_of(pond):
    return [each for each in pnp.build("pond", kit=pond.kit, out=pond.kit.parent).warnings if each.code != "no-game"]


def test_a_rewording_that_the_whole_text_has_left_behind_is_told_and_keeps_its_box(pond):
    write_kit(pond.kit, {"templates/pond/rules.md.j2": "Ana starts.\n\n{% if large %}\nSit close.\n{% endif %}\n"})
    Words(pond, "pond", "strings").save({"Ana starts.": "The tallest starts.", "Sit close.": "Sit near."})
    assert warnings_of(pond) == []
    Words(pond, "pond", "strings").save({"Rules": "Ana starts the game.\n\n{% if large %}\nSit close.\n{% endif %}\n"})
    (warning,) = warnings_of(pond)
    assert warning.problem.startswith('Your words "The tallest starts." are not printed')
    words = Words(pond, "pond", "strings")
    assert (words.fields["Ana starts."]["text"], list(words.proof({})[1])) == ("The tallest starts.", ["Ana starts."])
    words.save({"Ana starts.": ""})
    assert "Ana starts." not in Words(pond, "pond", "strings").fields
    assert warnings_of(pond) == []


def test_a_colour_too_pale_for_headings_is_told_with_one_that_will_do(pond):
    words = Words(pond, "pond", "settings")
    assert "too pale" in words.proof({"The game": "#ffd700"})[1][None]
    words.save({"The game": "#ffd700"})
    (warning,) = warnings_of(pond)
    Words(pond, "pond", "settings").save({"The game": warning.remedy[-8:-1]})
    assert [fault for fault in pnp.check("pond", kit=pond.kit) if "first-page" in fault.place.file] == []
    assert warnings_of(pond) == []


def test_a_player_s_colour_that_no_longer_fits_its_name_is_told_until_that_is_reworded(editor):
    words = Words(editor, "bacttle", "settings")
    assert "still calls" not in str(words.proof({"Blue": "#1a4fa0"})[1])
    words.save({"Blue": "#00aa44"})
    assert [each.value for each in pnp.build("bacttle", kit=editor.kit, out=editor.kit.parent).warnings] == ["blue"]
    Words(editor, "bacttle", "strings").save({"blue circle": "green circle"})
    assert pnp.build("bacttle", kit=editor.kit, out=editor.kit.parent).warnings == []


def test_an_activity_is_offered_no_words_that_it_cannot_print_and_keeps_another_layout_s_quietly(editor):
    (table := editor.kit.parent / "words.csv").write_text("Word,Meaning\ncat,chat\ndog,chien\n")
    assert run_pnp("new", str(editor.kit), "--from", str(table), "--as", "dominoes", cwd=table.parent).returncode == 0
    (game,) = set(Kit(editor.kit).games()) - set(Kit().games())
    assert list(Words(editor, game, "settings").fields) == ["Title", "The game"]
    write_kit(editor.kit, {f"templates/{game}/bingo-check.md.j2": "# Mine"})
    assert pnp.build(game, kit=editor.kit, out=table.parent).warnings == []


def test_a_title_that_the_table_goes_by_is_not_changed(pond):
    write_kit(pond.kit, {"templates/mere/game.toml": 'title = "Lake"\n[[part]]\nkind = "deck"\n'})
    assert "lose its cards" in problems(Words(pond, "mere", "settings").save({"Title": "Sea"}))
    assert Kit(pond.kit).cards("mere")[0].name == "Pike"


def test_a_text_that_was_changed_elsewhere_is_not_written_over(pond):
    words, file = Words(pond, "pond", "settings"), pond.kit / "templates/pond/game.toml"
    file.write_bytes(file.read_bytes().replace("“Pond”".encode(), b'"Outside"').replace(b"7+", b"9+"))
    answer = words.save({"Title": "Mine", "Tagline": "Splash."}).json
    assert (len(answer["saved"]), answer["texts"][words.fields["Title"]["key"]]) == (1, "Outside")
    assert [Kit(pond.kit).settings("pond")[name] for name in ("title", "age", "tagline")] == [
        "Outside",
        "9+",
        "Splash.",
    ]


def test_a_booklet_is_reworded_by_the_paragraph_or_as_a_whole(pond):
    words = Words(pond, "pond", "strings")
    assert "Deal {value} cards." in words.fields
    assert "Give 3 each." in words.proof({"Deal {value} cards.": "Give {value} each."})[0]
    assert "{dragon}" in words.proof({"Deal {value} cards.": "Give {dragon}."})[1]["Deal {value} cards."]
    assert "line 3" in words.proof({"Rules": "# Rules\n\n{% if %}\n"})[1]["Rules"]
    words.save({"Deal {value} cards.": "Give {value} each.", "Rules": f"{BOOKLET}\nHave fun.\n"})
    assert "Give 3 each. Have fun." in words.printed()


@pytest.mark.parametrize("settings", ['table-layout = "cards"', '[[part]]\nkind = "deck"'])
def test_a_rulebook_is_added_to_a_game_that_has_none(pond, settings):
    write_kit(pond.kit, {"templates/lake/game.toml": f'title = "Lake"\n{settings}\n'})
    assert [pond.post("lake", "rulebook").status_code for _ in range(2)] == [200, 422]
    printed = Words(pond, "lake", "strings").printed()
    assert ("How to play Lake" in printed, "Bites." in printed) == (True, True)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_language_is_added_and_translated(pond, ending):
    if ending == "xlsx":
        (pond.kit / "cards.csv").unlink()
        book = openpyxl.Workbook()
        for row in (["game", "name", "text"], ["pond", "Frog", "Jumps."], ["pond", "Newt", "Hides."]):
            book.active.append(row)
        book.save(pond.kit / "cards.xlsx")
    assert pond.post("pond", "languages", lang="fr").json["left"] > 4
    assert (pond.kit / f"templates/pond/strings.fr.{ending}").is_file()
    assert "fr" in pond.open("pond")["languages"]
    words = Words(pond, "pond", "strings", "fr")
    assert "does not fit" in words.proof({"Jumps.": "Saute. " * 200})[1]["Jumps."]
    words.save({"Jumps.": "=Saute, *très* haut.", "Newt": "same"})
    assert "=Saute, très haut." in words.printed()
    fields = Words(pond, "pond", "strings", "fr").fields
    assert [fields[label]["is_left"] for label in ("Jumps.", "Newt", "Frog")] == [False, False, True]


def test_a_translation_keeps_the_translators_own_columns_and_yields_to_a_cards(pond):
    table = "Checked by;English;Translation\nAna;Frog;Rane\nBo;Hides.;Se cache.\n"
    cards = "game,name,text,text_fr\npond,Frog,Jumps.,Bondit.\npond,Newt,Hides.,\n"
    write_kit(pond.kit, {"templates/pond/strings.fr.csv": table, "cards.csv": cards})
    words = Words(pond, "pond", "strings", "fr")
    assert (words.fields["Jumps."]["in_column"], words.fields["Jumps."]["printed"]) == (True, "Bondit.")
    words.save({"Frog": "Grenouille", "Newt": "Triton"})
    assert (pond.kit / "templates/pond/strings.fr.csv").read_text("utf-8-sig").splitlines() == [
        "Checked by;English;Translation;where",
        "Ana;Frog;Grenouille;",
        "Bo;Hides.;Se cache.;",
        ";Newt;Triton;cards: name",
    ]


def test_a_rule_reaches_the_referee_and_its_slip_stays_to_be_mended(editor):
    words = Words(editor, "evolution", "rules")
    words.save({"E1": "Sit in a ring.", "E2": "Take a {dragon}."})
    assert rules_for(Kit(editor.kit), "evolution").rules["E1"] == "Sit in a ring."
    words = Words(editor, "evolution", "rules")
    assert words.fields["E2"]["text"] == "Take a {dragon}."
    assert "stands for nothing" in words.proof({})[1]["E2"]


def test_a_game_is_based_on_another_with_the_rows_on_the_page(editor):
    rows = editor.open("evolution")["rows"]
    rows[0]["name"] = "Thick fur"
    assert editor.post("evolution", "based", name="Wild Wood", rows=rows).json["game"] == "wild-wood"
    game = editor.open("wild-wood")
    assert (game["title"], game["refereed"], game["rows"][0]["name"]) == ("Wild Wood", True, "Thick fur")
    assert editor.open("evolution")["rows"][0]["name"] != "Thick fur"
    for name in ("wild wood", "bacttle", "?!", ""):
        answer = editor.post("evolution", "based", name=name, rows=rows)
        assert (answer.status_code, "pnp " in problems(answer), "--" in problems(answer)) == (422, False, False)
    words = Words(editor, "wild-wood", "settings")
    colour = next(label for label, field in words.fields.items() if field["heading"] == "Colours of players")
    assert len(words.save({colour: "#123456"}).json["saved"]) == 1
    assert Words(editor, "wild-wood", "settings").fields[colour]["text"] == "#123456"


@pytest.mark.parametrize("key", ["", "[1, 2]", '["what", "x"]', '["string", "../x", "y"]'])
def test_a_key_that_means_nothing_is_refused(pond, key):
    assert pond.post("pond", "words/save", edits=[{"key": key, "text": "x"}]).status_code == 400


@pytest.mark.parametrize("key", [["booklet", "../../x.md.j2"], ["booklet", "game.toml"], ["setting", "age"]])
def test_only_the_listed_texts_can_be_written(pond, key):
    assert pond.post("pond", "words/save", edits=[{"key": json.dumps(key), "text": "x"}]).json["saved"] == []
