"""Adding cards in the editor, in a real browser: by the button, and by pasting rows."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, field
from tests.support.desk import press
from tests.support.prints import write_kit

TIMELINE = "game,name,value\npond,Hastings,1066\npond,Magna Carta,1215\npond,Bosworth,1485\n"
PASTE = """(element, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def test_pasted_rows_become_cards_in_one_step(desk):
    page = desk.tab()
    press(page, "Add a card")
    field(page, "Name").evaluate(PASTE, 'Toad\t"Crawls.\nSays ""hi""."\r\n"Eel"\tSlides.\r\n')
    expect(page.locator("#notices")).to_contain_text("Name “Toad”, Text “Crawls.")
    press(page, "Add 2 cards", "Save")
    assert desk.cells("name", "text")[3:] == [("Toad", 'Crawls.\nSays "hi".'), ('"Eel"', "Slides.")]
    assert len(desk.texts()) == 5
    press(page, "Undo", "Undo", "Save")
    assert desk.texts() == ["Jumps.", "Hides.", "Bites."]


def test_cells_go_where_the_first_list_had_them_or_where_headings_say(desk):
    settings = (
        'table-layout = "sort"\n[table-columns]\norder = ["value", "name"]\nlabels = {value = "Year", name = "Event"}'
    )
    write_kit(desk.kit, {"templates/pond/game.toml": settings, "cards.csv": TIMELINE})
    page = desk.tab()
    for pasted in ("1588\tArmada", "Event\tYear\nWaterloo\t1815"):
        page.locator("#gallery").evaluate(PASTE, pasted)
        press(page, "Add 1 card")
    press(page, "Save")
    assert desk.cells("name", "value")[3:] == [("Armada", "1588"), ("Waterloo", "1815")]


@pytest.mark.parametrize(
    ("columns", "pasted", "cards"),
    [
        (
            'labels = {name = "Solid / Liquid"}',
            "Iron\tOil\n\tTea",
            [("Iron", "Solid"), ("Oil", "Liquid"), ("Tea", "Liquid")],
        ),
        ('order = ["kind", "", "name"]', "Solid\t\tIron\nLiquid\t\tOil", [("Iron", "Solid"), ("Oil", "Liquid")]),
    ],
)
def test_lists_side_by_side_and_empty_columns_are_pasted_as_they_were_read(desk, columns, pasted, cards):
    table = "game,name,kind\npond,Ice,Solid\npond,Milk,Liquid\npond,Sand,Solid\n"
    settings = f'table-layout = "sort"\n[table-columns]\n{columns}'
    write_kit(desk.kit, {"templates/pond/game.toml": settings, "cards.csv": table})
    page = desk.tab()
    page.locator("#gallery").evaluate(PASTE, pasted)
    press(page, f"Add {len(cards)} cards", "Save")
    assert desk.cells("name", "kind")[3:] == cards


def test_text_can_still_be_pasted_into_one_box(desk):
    page = desk.tab()
    assert field(page, "Text").evaluate(PASTE, "Two\nlines")
    field(page, "Text").fill("")
    assert not field(page, "Text").evaluate(PASTE, "a\tb\tc\td\te")
    expect(page.locator("#notices")).to_contain_text("Copy just those columns")
    expect(button(page, "Add 1 card")).to_have_count(0)
    press(page, "Paste into this box")
    expect(field(page, "Text")).to_have_value("a b c d e")


def test_a_new_card_of_a_timeline_has_no_date_until_it_is_given_one(desk):
    write_kit(desk.kit, {"templates/pond/game.toml": 'table-layout = "sort"\n', "cards.csv": TIMELINE})
    page = desk.tab()
    press(page, "Add a card")
    expect(field(page, "Value")).to_have_value("")
    expect(page.locator("#fields")).to_contain_text("has no place")
