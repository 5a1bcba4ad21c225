"""In a real browser, the gallery asks for the cards in view, and has their pictures, before it asks for the rest."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pictures import saved
from tests.support.prints import write_kit

GAME = 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n[[part]]\nname = "plants"\nkind = "deck"\n'
# Notes what is in view at each request for cards. The check of the whole game is never sent, so it draws nothing.
WATCH = """
  window.asked = [];
  window.inView = () => {
    const frame = document.getElementById("gallery").getBoundingClientRect();
    return [...document.querySelectorAll(".tile")]
      .filter((tile) => tile.getBoundingClientRect().top < frame.bottom)
      .filter((tile) => tile.getBoundingClientRect().bottom > frame.top)
      .map((tile) => [Number(tile.querySelector(".name").textContent.slice(5)), tile.firstChild.naturalWidth > 0]);
  };
  const send = window.fetch;
  window.fetch = (address, options) => {
    if (!address.endsWith("/gallery")) return send(address, options);
    const { only } = JSON.parse(options.body);
    asked.push({ only, inView: inView() });
    return only ? send(address, options) : new Promise(() => {});
  };
"""


@pytest.mark.parametrize(("count", "photos"), [(100, True), (1000, False)])
def test_the_cards_in_view_come_first(start, tmp_path, count, photos):
    art = {f"art/{n}.jpg": saved(Image.new("RGB", (800, 600), (n, 99, 2 * n)), "JPEG") for n in range(count * photos)}
    # The gallery goes deck by deck, so what is in view is not the table's first rows.
    rows = [f"pond,{('animals', 'plants')[n % 2]},Find {n},{f'{n}.jpg' * photos}\n" for n in range(count)]
    table = "game,deck,name,art\n" + "".join(rows)
    write_kit(tmp_path / "my-kit", {"templates/pond/game.toml": GAME, "cards.csv": table, **art})
    page = start("--kit", "my-kit")
    page.add_init_script(WATCH)
    page.goto(page.url.split("?")[0] + "?game=pond")
    page.wait_for_function("() => asked.some((request) => !request.only)")
    first, *_, whole = page.evaluate("asked")
    assert first["only"] == [number for number, _ in first["inView"]]
    assert 4 < len(first["only"]) < 50
    assert whole["inView"] == [[number, True] for number in first["only"]]

    # While the whole game is still being checked.
    page.locator("#gallery").evaluate("(gallery) => gallery.scrollTo(0, gallery.scrollHeight)")
    expect(page.locator(".tile img").last).to_have_js_property("naturalHeight", 380)
    last = page.evaluate("asked")[-1]
    assert last["only"] == [number for number, _ in last["inView"]]
    assert count - 1 in last["only"]
