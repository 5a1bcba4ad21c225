"""Which kit, faults, banners and cards the editor shows, in a real browser."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pnp
from pnp.web.start import own_folder
from referee.kit import Kit, open_kit
from referee.kit.kit_files import SHIPPED
from tests.support.browser import button, field
from tests.support.desk import GAME, HEADER, choose, press
from tests.support.prints import write_kit


def test_a_copy_of_the_repository_is_not_taken_for_a_kit(desk):
    clone = desk.here / "pnp-toolkit"
    write_kit(clone, {"pyproject.toml": "", "pnp/__init__.py": "", "referee/__init__.py": ""})
    shipped = Path(shutil.copy(SHIPPED / "cards.csv", clone))
    desk.serve(own_folder(open_kit(clone), clone))
    page = desk.tab("evolution")
    field(page, "Name").fill("Acorns")
    press(page, "Save")
    assert shipped.read_bytes() == (SHIPPED / "cards.csv").read_bytes()
    assert Kit(clone / "my-kit").cards("evolution")[0].name == "Acorns"


def test_the_page_finds_what_check_finds(desk):
    sheet = (
        '<textbox x="10" y="10" width="30" height="6" font-size="9pt" min-size="9pt">{{ cards()[0].fact }}</textbox>'
    )
    game = GAME + '[[part]]\nname = "key"\nkind = "sheet"\nfront = "key.svg.j2"\n'
    write_kit(desk.kit, {"templates/pond/game.toml": game, "templates/pond/key.svg.j2": sheet})
    page = desk.tab()
    expect(page.locator("#tally")).to_contain_text("nothing to mend")
    choose(page, "Newt")
    field(page, "Text").fill("Far too many words. " * 60)
    expect(page.locator("#tally")).to_contain_text("1 fault")
    field(page, "Copies").fill("0")
    expect(page.locator("#tally")).to_contain_text("nothing to mend")
    choose(page, "Frog")
    field(page, "Fact").fill("This fits on the card, but it is too long for the key.")
    expect(field(page, "Fact")).to_have_accessible_description(re.compile("does not fit"))
    press(page, "Save")
    [fault] = pnp.check("pond", kit=desk.kit)
    expect(page.locator("#finding-list li")).to_have_text([re.compile(re.escape(fault.problem))])


def test_a_wrong_deck_a_blank_name_and_the_words_to_cut_are_told_at_their_fields(desk):
    page = desk.tab("micro-combat")
    choose(page, "Measles")
    field(page, "Deck").fill("character")
    expect(page.locator("#finding-list")).to_contain_text("belongs in the attack deck")
    field(page, "Deck").fill("attack")
    words = ("Far too many words are here now. " * 12).split()
    field(page, "Text").fill(" ".join(words))
    expect(field(page, "Text")).to_have_accessible_description(re.compile(r"about \d+ words"))
    too_many = int(
        re.search(r"about (\d+) words", page.locator(".field .faults").filter(has_text="about").inner_text())[1]
    )
    field(page, "Text").fill(" ".join(words[:-too_many]))
    expect(field(page, "Text")).not_to_have_accessible_description(re.compile("does not fit"))
    field(page, "Name").fill("")
    expect(page.locator("#finding-list")).to_contain_text("has no name")


@pytest.mark.parametrize(("width", "height"), [(910, 420), (683, 650), (455, 430)])
def test_in_a_small_window_banners_stay_in_view_and_typing_scrolls_nothing(desk, width, height):
    desk.table.write_text(HEADER + "".join(f"pond,Frog {n},1,Jumps.,\n" for n in range(12)))
    page = desk.tab()
    page.set_viewport_size({"width": width, "height": height})
    text = field(page, "Text")
    text.click()
    before = text.bounding_box()["y"]
    page.keyboard.type("More. ")
    assert text.bounding_box()["y"] == before
    desk.outside("Frog 11", "Toad")
    for seen in (button(page, "Combine both"), button(page, "Save"), text):
        expect(seen).to_be_in_viewport()
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        width,
        height,
    ]


def test_in_a_large_game_an_edit_draws_that_card_alone(desk):
    desk.table.write_text(HEADER + "".join(f"pond,Frog {n},1,Jumps.,\n" for n in range(310)))
    page = desk.tab()
    expect(page.locator("#tally")).to_contain_text("310 to print")
    asked = []
    page.on("request", lambda request: request.url.endswith("/gallery") and asked.append(request.post_data_json))
    choose(page, "Frog 7")
    field(page, "Copies").fill("3")
    expect(page.locator("#tally")).to_contain_text("312 to print")
    page.wait_for_timeout(900)
    assert [body.get("only") for body in asked] == [[7]]
