"""The editor loses no work, in a real browser."""

import re
import shutil
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.worksheet.datavalidation import DataValidation
from playwright.sync_api import expect

import pnp
from referee.tables.workbooks.xlsx_repairs import repaired
from tests.support.browser import button, field
from tests.support.desk import FROG, HEADER, NEWT, PIKE, cards, choose, press
from tests.support.prints import write_kit


def test_undo_after_combining_spares_the_outside_change(desk):
    page = desk.tab()
    field(page, "Text").fill("Leaps.")
    field(page, "Fact").fill("Brown.")
    desk.outside("Bites.", "Snaps.")
    press(page, "Combine both", "Save")
    assert desk.texts() == ["Leaps.", "Hides.", "Snaps."]
    press(page, "Undo", "Undo", "Save")
    assert desk.cells("text", "fact") == [("Jumps.", "Green."), ("Hides.", "Slim."), ("Snaps.", "Long.")]


def test_undoing_a_drop_brings_my_edits_back_beside_the_outside_change(desk):
    page = desk.tab()
    field(page, "Text").fill("Leaps.")
    desk.outside("Bites.", "Snaps.")
    press(page, "Drop my edits")
    expect(field(page, "Text")).to_have_value("Jumps.")
    press(page, "Undo", "Save")
    assert desk.texts() == ["Leaps.", "Hides.", "Snaps."]


def test_undo_under_the_banner_follows_the_table(desk):
    page = desk.tab()
    field(page, "Text").fill("Leaps.")
    desk.outside("Bites.", "Snaps.")
    expect(button(page, "Combine both")).to_be_visible()
    press(page, "Undo", "Save")
    expect(button(page, "Combine both")).to_be_hidden()
    assert desk.texts() == ["Jumps.", "Hides.", "Snaps."]
    press(page, "Redo", "Save")
    assert desk.texts() == ["Leaps.", "Hides.", "Snaps."]


def test_each_tab_has_its_own_draft(desk):
    one = desk.tab()
    field(one, "Text").fill("Half a")
    press(one, "Add a card")
    one.keyboard.type("Toad")
    other = desk.tab()
    expect(field(other, "Text")).to_have_value("Jumps.")
    choose(other, "Pike")
    field(other, "Text").fill("Snaps.")
    choose(one, "Frog")
    field(one, "Text").fill("Half a sentence.")
    press(one, "Save")
    field(one, "Fact").fill("Not saved.")
    press(other, "Combine both", "Save")
    assert desk.cells("name", "text") == [
        ("Frog", "Half a sentence."),
        ("Toad", ""),
        ("Newt", "Hides."),
        ("Pike", "Snaps."),
    ]
    one.reload()
    press(one, "Combine both")
    expect(field(one, "Fact")).to_have_value("Not saved.")


def test_the_drafts_of_two_closed_tabs_both_come_back(desk):
    tabs = [desk.tab(), desk.tab()]
    for page, text in zip(tabs, ("First.", "Second."), strict=True):
        field(page, "Text").fill(text)
    for page in tabs:
        page.goto("about:blank")
    page = desk.tab()
    expect(field(page, "Text")).to_have_value("Second.")
    with desk.context.expect_page() as opened:
        page.get_by_role("link", name="Open them in a new tab").click()
    expect(field(opened.value, "Text")).to_have_value("First.")


def test_a_cell_that_both_changed_is_shown_and_chosen_and_the_focus_comes_back(desk):
    page = desk.tab()
    field(page, "Text").fill("Leaps.")
    field(page, "Fact").fill("Brown")
    desk.outside("Jumps.,Green.", "Hops.,Olive.")
    expect(page.get_by_role("radio", name="On disk: Olive.")).not_to_be_checked()
    page.get_by_role("radio", name="On disk: Hops.").check()
    press(page, "Combine both")
    page.keyboard.type(" and wet.")
    press(page, "Save")
    assert desk.cells("text", "fact")[0] == ("Hops.", "Brown and wet.")
    press(page, "Undo", "Undo", "Undo", "Undo", "Save")
    assert desk.cells("text", "fact")[0] == ("Hops.", "Olive.")


def test_typing_stays_in_its_card_when_the_rows_are_sorted_and_stops_when_it_is_removed(desk):
    page = desk.tab()
    field(page, "Text").press("End")
    desk.outside(FROG + NEWT + PIKE, PIKE + NEWT + FROG)
    expect(cards(page).first).to_contain_text("Pike")
    page.keyboard.type(" Far.")
    press(page, "Save")
    assert desk.texts() == ["Bites.", "Hides.", "Jumps. Far."]
    field(page, "Text").focus()
    desk.table.write_text(HEADER + PIKE + NEWT)
    expect(page.locator("#notices")).to_contain_text('"Frog" is no longer in the table')
    page.keyboard.type("oops")
    expect(field(page, "Text")).to_have_value("Hides.")


def test_a_card_added_here_and_renamed_outside_is_one_card(desk):
    page = desk.tab()
    press(page, "Add a card")
    page.keyboard.type("Toad")
    press(page, "Save")
    field(page, "Text").fill("Crawls.")
    desk.outside("Toad", "Natterjack")
    press(page, "Combine both", "Save")
    assert desk.cells("name", "text")[:3] == [("Frog", "Jumps."), ("Natterjack", "Crawls."), ("Newt", "Hides.")]


def test_a_translation_is_undone_left_off_a_copy_and_flagged_when_its_english_changes(desk):
    desk.table.write_text("game,name,text,name_fr\npond,Frog,Jumps.,Grenouille\n")
    page = desk.tab()
    page.locator("#language").select_option("fr")
    field(page, "Text (French)").fill("Saute.")
    press(page, "Save", "Undo", "Save")
    assert desk.cells("text_fr") == [("",)]
    press(page, "Redo")
    page.locator("#language").select_option("en")
    press(page, "Copy")
    page.keyboard.type("Toad")
    field(page, "Text").fill("Crawls.")
    expect(field(page, "Text")).to_have_accessible_description(re.compile("French is still that of the earlier"))
    press(page, "Save")
    assert desk.cells("name", "name_fr") == [("Frog", "Grenouille"), ("Toad", "")]


def test_a_double_click_is_one_click(desk):
    page = desk.tab()
    button(page, "Remove").dblclick()
    button(page, "Add a card").dblclick()
    page.keyboard.type("Toad")
    press(page, "Save")
    assert desk.cells("name") == [("Newt",), ("Toad",), ("Pike",)]


def test_discarding_restored_edits_spares_newer_ones(desk):
    page = desk.tab()
    field(page, "Text").fill("Old.")
    field(page, "Fact").fill("Old.")
    page.reload()
    field(page, "Fact").fill("Old and new.")
    field(page, "Name").fill("Toad")
    press(page, "Discard them", "Save")
    assert desk.cells("name", "text", "fact")[0] == ("Toad", "Jumps.", "Old and new.")


def test_styles_and_icons_delete_no_word(desk):
    write_kit(
        desk.kit, {"icons/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>'}
    )
    page = desk.tab()
    text = field(page, "Text")
    for keys, wanted in {
        "^i|coli|^i| grows": "*coli* grows",
        "A |^b|big one |^b|grows": "A **big one** grows",
        "coli|^i| grows": "*coli* grows",
        "coli|^i|^i| grows": "coli grows",
        "A |^i|^i|cell": "A cell",
        "^b|^i|coli|^b|^i|!": "***coli***!",
    }.items():
        text.fill("")
        for part in keys.split("|"):
            page.keyboard.press(f"Control+{part[1]}") if part[0] == "^" else page.keyboard.type(part)
        assert text.input_value() == wanted
    text.fill("Eats granite")
    press(page, "Italic in Text", "Icon in Text", "dot")
    page.keyboard.press("Control+a")
    press(page, "Icon in Text", "dot")
    expect(text).to_have_value("Eats *granite*:dot::dot:")


def test_a_workbook_keeps_what_was_not_touched(desk):
    book, file, italic = Workbook(), desk.kit / "cards.xlsx", InlineFont(i=True)
    book.active.append(["game", "name", "text"])
    book.active.append(["pond", CellRichText(TextBlock(italic, "Escherichia"), " ", TextBlock(italic, "coli")), "Rod."])
    book.active.add_data_validation(DataValidation(type="list", formula1='"pond,lake"', sqref="A2:A9"))
    book.save(file)
    file.write_bytes(repaired(file.read_bytes(), file.read_bytes(), file.name))
    desk.table.unlink()
    page = desk.tab()
    field(page, "Text").fill("A rod.")
    press(page, "Save")
    assert desk.cells("name", "text") == [("<i>Escherichia</i> <i>coli</i>", "A rod.")]
    assert load_workbook(file).active.data_validations.dataValidation[0].formula1 == '"pond,lake"'


def test_a_restart_on_another_kit_is_told_and_writes_nothing_there(desk):
    other = Path(shutil.copytree(desk.kit, desk.here / "other"))
    page = desk.tab()
    field(page, "Text").fill("Leaps.")
    desk.serve(other)
    expect(page.locator("#notices")).to_contain_text(f"another kit, {other}")
    button(page, "Save").click()
    expect(page.locator("#notices")).to_contain_text("Not saved")
    desk.serve(desk.kit)
    press(page, "Save")
    assert (desk.texts()[0], "Leaps." in (other / "cards.csv").read_text()) == ("Leaps.", False)


def test_a_replaced_table_is_restored(desk):
    page, first = desk.tab(), desk.table.read_bytes()
    field(page, "Text").fill("Leaps.")
    press(page, "Save", "Remove", "Save", "History")
    expect(page.locator("#earlier-list li")).to_contain_text(["Frog comes back", "Frog comes back"])
    page.get_by_role("button", name="Restore").last.click()
    expect(cards(page)).to_have_count(3)
    assert desk.table.read_bytes() == first
    assert pnp.build("pond", kit=desk.kit, out=desk.here / "out").warnings == []
    press(page, "History")
    expect(page.locator("#earlier-list li")).to_contain_text(["Frog goes", "Frog, text: “Leaps.”"])


def test_restoring_under_unsaved_edits_does_not_claim_that_the_cards_are_back(desk):
    page = desk.tab()
    press(page, "Remove", "Save")
    field(page, "Text").fill("Leaps.")
    press(page, "History")
    page.get_by_role("button", name="Restore").last.click()
    expect(page.locator("#notices")).to_contain_text("kept under History")
    expect(page.locator("#notices")).to_contain_text("the page still shows your unsaved edits")
    expect(page.locator("#notices")).not_to_contain_text(re.compile("are back|on disk"))
    press(page, "Combine both")
    expect(cards(page)).to_have_count(3)
