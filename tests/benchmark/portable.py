"""The portable file's size, and its speed in Chromium. Run: python -m tests.benchmark.portable"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import pnp
from pnp.portable.html_file import FILE_NAME, portable_html
from tests.support.portable_browsers import Chromium

RUNS = 3
WITHOUT_CARDS = ("tally",)
# It clicks a game as soon as the games show, and notes when each thing is first seen, in seconds since opening.
WATCH = """if (window === top) {
  window.seen = {};
  const isDrawn = (picture) => picture?.complete && picture.naturalWidth > 0;
  const watching = setInterval(() => {
    const page = document.querySelector("iframe")?.contentDocument;
    const covers = [...(page?.querySelectorAll("#games img") ?? [])];
    if (!seen.games && covers.length && covers.every(isDrawn)) {
      seen.games = performance.now() / 1000;
      page.querySelector("#games [data-game=GAME] a").click();
    }
    if (page?.querySelector("#fields [name=name]")) seen.fields ??= performance.now() / 1000;
    if (isDrawn(page?.querySelector("#preview"))) {
      seen.preview = performance.now() / 1000;
      clearInterval(watching);
    }
  }, 20);
}"""
CLASS_SET = """async (game, rows) => {
  const headers = { "X-Pnp-Editor": "1", "Content-Type": "application/json" }, start = performance.now();
  const body = JSON.stringify({ rows, pupils: 28 });
  const { status } = await frame.pnpHost.request(`/api/games/${game}/download`, { method: "POST", headers, body });
  return status === 200 && (performance.now() - start) / 1000;
}"""


def measure(playwright, file, game):
    """In a browser with a new profile, so nothing is cached."""
    with TemporaryDirectory() as folder:
        browser = Chromium(Path(folder), playwright)
        browser.tab.add_init_script(WATCH.replace("GAME", game))
        browser.open(file.as_uri())
        seen = browser.until("() => seen.preview && seen")
        printing = browser.run(CLASS_SET, game, browser.ask(f"games/{game}")["rows"])
        browser.close()
    assert printing, f"{game} was not printed."
    return seen["games"], seen["fields"], seen["preview"], printing


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        size = (file := Path(folder, FILE_NAME)).write_bytes(portable_html({}))
        print(f"The file has {size / 1e6:.1f} MB. Seconds, as the median of {RUNS} runs:")
        print(f"{'':14}{'games show':>12}{'can type':>12}{'card drawn':>12}{'class set':>12}")
        for game in (game for game in pnp.games() if game not in WITHOUT_CARDS):
            runs = [measure(playwright, file, game) for _ in range(RUNS)]
            print(f"{game:14}" + "".join(f"{median(each):12.1f}" for each in zip(*runs, strict=True)), flush=True)


if __name__ == "__main__":
    main()
