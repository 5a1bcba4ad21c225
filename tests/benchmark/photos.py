"""Builds 100 phone photos with an earlier version and with this one, each as a whole process, and prints the ratios.

python -m tests.benchmark.photos COMMIT-OR-FOLDER [--photos FOLDER] [--runs N] [--all]        Linux or macOS
"""

import argparse
import compileall
import csv
import io
import os
import random
import shutil
import subprocess
import tarfile
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageDraw

from tests.benchmark.measuring import ROOT, cost_of, show, show_ratio

PHOTOS = 100
SIZE = (4032, 3024)
SCENES = 5


def scene(chance):
    """Shapes with edges, and texture at every scale down to the sensor's grain: about 3 MB as a phone's JPEG."""

    def noise(cell):
        size = (SIZE[0] // cell, SIZE[1] // cell)
        return Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))

    image = noise(500).resize(SIZE, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    for _ in range(150):
        x, y = chance.randrange(SIZE[0]), chance.randrange(SIZE[1])
        draw.ellipse((x, y, x + chance.randint(20, 600), y + chance.randint(20, 600)), tuple(chance.randbytes(3)))
    for cell, share in ((48, 0.25), (12, 0.15), (3, 0.1), (1, 0.04)):
        image = Image.blend(image, noise(cell).resize(SIZE, Image.Resampling.BILINEAR), share)
    return image


def write_scene(folder, first):
    """Every third photo was taken upright, and every second has an iPhone's Display P3 profile."""
    from pnp.faces.pictures.colour_profiles import rgb_profile

    chance = random.Random(first)
    image = scene(chance)
    for number in range(first, PHOTOS, SCENES):
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 1 if number % 3 else 6
        profile = {"icc_profile": rgb_profile("display-p3")} if number % 2 else {}
        photo = ImageChops.offset(image, chance.randrange(SIZE[0]), chance.randrange(SIZE[1]))
        photo.save(folder / f"IMG_{number:04}.jpg", quality=92, exif=exif, **profile)


def write_photos(folder):
    folder.mkdir(parents=True, exist_ok=True)
    if len(list(folder.glob("IMG_*.jpg"))) < PHOTOS:
        # In other processes, since a child's peak memory counts from its parent's.
        with ProcessPoolExecutor() as pool:
            list(pool.map(write_scene, [folder] * SCENES, range(SCENES)))
    return sorted(folder.glob("IMG_*.jpg"))


def write_table(folder, photos, words):
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [[f"Find {n}", photo.name, f"Seen {words} on day {n} of the trip."] for n, photo in enumerate(photos)]
        csv.writer(file).writerows([["name", "art", "text"], *rows])


def write_workbook(folder, photos, words):
    """As many of the photos as a workbook has room for."""
    import xlsxwriter

    with xlsxwriter.Workbook(folder / "deck.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["name", "art", "text"])
        for row, photo in enumerate(photos[:15], 1):
            sheet.write_row(row, 0, [f"Find {row}", "", f"Seen {words} on day {row} of the trip."])
            sheet.embed_image(row, 1, str(photo))


def code_of(version, folder):
    if Path(version).is_dir():
        return Path(version).resolve()
    archive = subprocess.run(["git", "archive", version], cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def build(code, folder, settings, *arguments):
    """Wall seconds, CPU seconds and peak MiB."""
    variables = {**os.environ, "PYTHONPATH": str(code), "PNP_SETTINGS": str(settings)}
    cost = cost_of(["-m", "pnp", "build", *arguments], folder, variables)
    return cost.wall, cost.cpu, cost.mebibytes


def compare(earlier, folder, source, write, runs):
    """The quickest of several runs, taken in turn. Fonts and templates are in the cache, and at first no photo is."""
    settings, results = folder / "settings", {"earlier": [], "first": [], "again": []}
    for _ in range(runs):
        write("by the pond")
        for name, code in (("earlier", earlier), ("first", ROOT)):
            shutil.rmtree(settings, ignore_errors=True)
            build(code, folder, settings, "plain.csv")
            results[name].append(build(code, folder, settings, source))
        write("in the wood")
        results["again"].append(build(ROOT, folder, settings, source))
    before, first, again = map(min, results.values())
    show(f"{source}: earlier", before)
    show("  now", first)
    show("  now, a second time", again)
    show_ratio("  now / earlier", first, before)
    show_ratio("  second time / now", again, first)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("earlier", help="a commit, or a folder that holds that version")
    parser.add_argument("--photos", type=Path, help="a folder in which to keep the photos for the next run")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--all", action="store_true", help="also as a folder of pictures, and inside a workbook")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "deck")
        earlier = code_of(given.earlier, Path(name, "earlier"))
        for package in (code / package for code in (earlier, ROOT) for package in ("pnp", "referee")):
            compileall.compile_dir(package, quiet=1)  # as pip does when it installs
        photos = write_photos(given.photos or folder / "art")
        if given.photos:
            shutil.copytree(given.photos, folder / "art")
        (folder / "plain.csv").write_text("name,text\nPond,Still water\n")
        print(f"{len(photos)} photos, {sum(p.stat().st_size for p in photos) / 1e6:.0f} MB; {os.cpu_count()} cores")
        show("", ["wall s", "CPU s", "MiB"])
        compare(earlier, folder, "deck.csv", lambda words: write_table(folder, photos, words), given.runs)
        if given.all:
            compare(earlier, folder, "./art", lambda words: None, given.runs)
            compare(earlier, folder, "deck.xlsx", lambda words: write_workbook(folder, photos, words), given.runs)


if __name__ == "__main__":
    main()
