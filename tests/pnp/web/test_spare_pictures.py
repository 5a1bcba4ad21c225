"""A picture that was uploaded by mistake is named, and can be removed."""

import pytest
from playwright.sync_api import expect

from tests.pnp.web.test_history import restore_last, save
from tests.support.browser import field
from tests.support.editor import picture_file, problems
from tests.support.prints import write_kit
from tests.support.zips import unzipped


def spare(editor):
    return editor.send("GET", "/api/spare-pictures").json["pictures"]


@pytest.mark.parametrize(
    ("files", "is_spare"),
    [
        ({"cards.csv": "game,name\npond,Frog\n"}, True),
        ({"cards.csv": "game,name,eats\npond,Heron,frog\n"}, True),
        ({"cards.csv": "game,name,eats\npond,Heron,frog\n", "templates/pond/card.svg.j2": "{{ card.eats }}"}, False),
        ({"cards.csv": "game,name,art\npond,A,Frog.PNG\n"}, False),
        ({"cards.csv": "game,name,art\npond,A,frog\n"}, False),
        ({"cards.csv": "game,name,art,qty\nlake,A,art/frog.png,0\n"}, False),
        ({"cards.csv": "game,name,text\npond,A,Take a :frog:.\n"}, False),
        ({"templates/pond/card.svg.j2": '<image href="frog"/>'}, False),
    ],
)
def test_only_a_picture_that_nothing_names_is_spare(pond, files, is_spare):
    write_kit(pond.kit, {"art/frog.png": picture_file("green"), **files})
    assert spare(pond) == ["frog.png"] * is_spare


@pytest.mark.parametrize("name", ["frog.png", "../cards.csv"])
def test_nothing_else_is_removed(pond, name):
    files = {"art/frog.png": picture_file("green"), "art/me.png": picture_file("red")}
    write_kit(pond.kit, {"cards.csv": "game,name,art\npond,A,frog.png\n", **files})
    answer = pond.send("POST", "/api/spare-pictures", json={"pictures": ["me.png", name]})
    assert "nothing was removed" in problems(answer)
    assert all((pond.kit / each).is_file() for each in ("cards.csv", *files))


def test_the_warnings_lead_to_removing_it(start, pond):
    pond.upload("pictures", {"IMG 42.png": picture_file("red")})
    home = start()
    home.get_by_role("button", name="Download the kit").click()
    expect(home.locator(".kit-dialog")).to_contain_text("1 picture that no card shows: img-42.png")

    page = start("pond")
    expect(page.get_by_text("Type img-42.png in a card's Picture box")).to_be_attached()
    page.locator("details:has(.faults)").first.evaluate("(list) => { list.open = true; }")
    page.get_by_role("button", name="Remove unused pictures").click()
    page.locator(".kit-dialog").get_by_role("button", name="Remove", exact=True).click()
    expect(page.get_by_text("img-42.png")).to_have_count(0)
    assert not any("img-42" in name for name in unzipped(pond.send("POST", "/api/kit/zip", json={}).data))
    assert [path.read_bytes() for path in (pond.kit / ".earlier").rglob("*.png/*")] == [picture_file("red")]


def test_history_brings_back_a_picture_with_the_card_that_showed_it(pond):
    write_kit(pond.kit, {"cards.csv": "game,name,art\npond,Frog,frog.png\n", "art/frog.png": picture_file("green")})
    save(pond, "pond", art="")
    assert pond.send("POST", "/api/spare-pictures", json={"pictures": ["frog.png"]}).json["pictures"] == []
    restore_last(pond, "pond")
    assert (pond.kit / "art/frog.png").read_bytes() == picture_file("green")


def test_a_picture_that_unsaved_edits_show_is_not_offered(start, pond):
    write_kit(pond.kit, {"art/a.png": picture_file("red"), "art/b.png": picture_file("blue")})
    page = start("pond")
    field(page, "Picture").fill("b.png")
    home = page.context.new_page()
    home.goto(page.url.partition("?")[0])
    home.get_by_role("button", name="Download the kit").click()
    home.get_by_role("button", name="Remove unused pictures").click()
    expect(home.get_by_role("dialog", name="Remove unused pictures").locator("label")).to_have_text(["a.png"])
