from itertools import groupby

import pytest
from PIL import ImageDraw

from pnp.parts.kinds.die import cube
from referee.base.faults import FaultError
from tests.support.folding import folded, inside, lies_on, open_edges
from tests.support.prints import build, write_kit

DPI = 254
PER_MM = 10


def print_die(folder, settings="", **options):
    toml = f'[[part]]\nkind = "die"\n{settings}'
    return build("toy", folder, write_kit(folder, {"templates/toy/game.toml": toml}), **options)


def dark(image):
    return image.convert("L").point(lambda shade: 255 * (shade < 150))


def spots_on(image, panel):
    box = (panel.x + 1, panel.y + 1, panel.x + panel.width - 1, panel.y + panel.height - 1)
    face, count = dark(image.crop([side * PER_MM for side in box])), 0
    while (at := face.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(face, (at % face.width, at // face.width), 0)
        count += 1
    return count


@pytest.mark.parametrize("side", [10, 20, 32.5, 50])
def test_the_net_closes_into_a_cube_with_one_tab_for_each_seam(side):
    net = cube(side)
    assert open_edges(net) == []
    assert inside(net) == (side, side, side)
    faces = [folded(net, panel) for panel in net.panels if panel.role == "face"]
    tabs = [folded(net, panel) for panel in net.panels if panel.role == "glue"]
    assert len({frozenset((tab[0], tab[-1])) for tab in tabs}) == len(tabs) == 7
    assert all(any(lies_on(tab, face) for face in faces) for tab in tabs)


def test_opposite_faces_add_up_to_seven_on_paper(tmp_path):
    printed, net = print_die(tmp_path), cube(20)
    image = printed.image_of(printed.fronts("die")[0], DPI)
    corners = {spots_on(image, p): set(folded(net, p)) for p in net.panels if p.role == "face"}
    assert sorted(corners) == [1, 2, 3, 4, 5, 6]
    assert all(corners[number].isdisjoint(corners[7 - number]) for number in corners)


def test_folds_are_dashed_and_cuts_are_solid(tmp_path):
    printed, net = print_die(tmp_path), cube(20)
    (piece,) = printed.fronts("die")
    page = dark(printed.image(piece["page"], DPI))

    def strokes(line):
        (ax, ay), (bx, by) = line
        points = ((ax + (bx - ax) * step / 100, ay + (by - ay) * step / 100) for step in range(101))
        inked = (page.getpixel((int((piece["x"] + x) * PER_MM), int((piece["y"] + y) * PER_MM))) for x, y in points)
        return sum(bool(ink) for ink, _ in groupby(inked))

    assert {strokes(cut) for cut in net.cuts} == {1}
    assert min(map(strokes, net.folds)) > 5
    assert "Fold back along the dashed lines" in printed.page_text(piece["page"])


def test_faces_may_show_words(tmp_path):
    printed = print_die(tmp_path, 'copies = 2\nfaces = [0, 9, "Miss a turn", "R&D", "", "Go"]')
    assert len(printed.fronts("die")) == 2
    assert {"0", "9.", "Miss", "R&D", "Go"} <= set(printed.text_of(printed.fronts("die")[0]).split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("side", [10, 50])
def test_the_smallest_and_the_largest_die_print(tmp_path, paper, side):
    printed = print_die(tmp_path, f"size = {side}", paper=paper)
    assert printed.warnings == []
    assert printed.fronts("die")[0]["width"] == pytest.approx(cube(side).width)


@pytest.mark.parametrize(
    ("settings", "told"),
    [("faces = [1, 2]", "list of six"), ('faces = "123456"', "list of six"), ("size = 3", "10 to")],
)
def test_a_bad_setting_is_explained(tmp_path, settings, told):
    with pytest.raises(FaultError, match=told):
        print_die(tmp_path, settings)
