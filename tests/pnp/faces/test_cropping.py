"""What is at a picture's edges is printed."""

import pytest
from PIL import Image

from tests.support.study import build_rows

MARKS = {(220, 20, 20): (0, 400), (20, 20, 220): (1140, 400), (20, 200, 20): (570, 0), (250, 200, 0): (570, 840)}


@pytest.mark.parametrize(
    "rows",
    [
        ["Name|Picture|Size|Speed", "Cell|cell.png|1|2"],
        ["Name|Picture|Text", "Cell|cell.png|Name the parts"],
        ["Question|Picture|Answer", "What?|cell.png|A cell"],
        ["Question|Picture|A|B|Answer", "What?|cell.png|Cell|Egg|A"],
    ],
)
def test_a_diagram_keeps_its_labels(tmp_path, rows):
    image = Image.new("RGB", (1200, 900), "white")
    for colour, (x, y) in MARKS.items():
        image.paste(colour, (x, y, x + 60, y + 60))
    image.save(tmp_path / "cell.png")
    printed = build_rows(tmp_path, rows)
    counts = {colour: count for count, colour in printed.image_of(printed.fronts()[0]).getcolors(10**6)}
    seen = [counts.get(colour, 0) for colour in MARKS]
    assert min(seen) > 0.6 * max(seen) > 0


@pytest.mark.parametrize("name", ["ground.png", "ground.svg"])
def test_plain_ground_is_cropped_to_fill_the_window(tmp_path, name):
    Image.new("RGB", (900, 800), (220, 20, 20)).save(tmp_path / "ground.png")
    shapes = '<rect width="90" height="80" fill="#dc1414"/><circle cx="45" cy="40" r="9"/>'
    (tmp_path / "ground.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 80">{shapes}</svg>')
    printed = build_rows(tmp_path, ["Name|Picture|Text", f"Cell|{name}|Name the parts"])
    image = printed.image_of(printed.fronts()[0])
    assert image.getpixel((round(image.width * 0.07), round(image.height * 0.4))) == (220, 20, 20)
