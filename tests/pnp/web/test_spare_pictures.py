"""A picture that was uploaded by mistake is named, and can be removed."""

import pytest
from playwright.sync_api import expect

from tests.support.editor import picture_file, problems
from tests.support.prints import write_kit
from tests.support.zips import unzipped


def spare(editor):
    return editor.send("GET", "/api/spare-pictures").json["pictures"]


@pytest.mark.parametrize(
    ("files", "is_spare"),
    [
        ({"cards.csv": "game,name\npond,Frog\n"}, True),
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
