import pytest
from PIL import ImageChops, ImageStat

from referee.base.faults import FaultError
from tests.support.prints import build, write_kit

CARDS = "game,deck,id,qty,name,kind,art\nzoo,folk,ogre,2,Ogre,giant,flag.svg\nzoo,folk,imp,3,Imp,small,\n"
# Black in its top half only, so that it shows which way up it is.
FLAG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="5"/></svg>'


def printed(folder, settings="", files=()):
    toml = f'[[part]]\nname = "folk"\nkind = "standees"\n{settings}'
    write_kit(folder, {"cards.csv": CARDS, "templates/zoo/game.toml": toml, "art/flag.svg": FLAG, **dict(files)})
    return build("zoo", folder / "out", kit=folder)


def sizes(pdf):
    return {piece["id"]: (piece["width"], piece["height"]) for piece in pdf.fronts()}


def test_both_sides_are_upright_once_folded(tmp_path):
    pdf = printed(tmp_path)
    assert (len(pdf.fronts()), pdf.backs()) == (5, [])
    ogre = pdf.fronts(id="ogre")[0]
    assert pdf.text_of(ogre).count("Ogre") == 2
    image = pdf.image_of(ogre, 150).convert("L")
    assert ImageStat.Stat(ImageChops.difference(image, image.rotate(180))).mean[0] < 12
    # The picture's top is at the ridge on both halves.
    dark = [image.getpixel((image.width // 2, round(image.height * y))) < 40 for y in (0.18, 0.4, 0.6, 0.82)]
    assert dark == [False, True, True, False]


def test_sizes_go_by_id_or_kind_and_feet_are_added(tmp_path):
    assert sizes(printed(tmp_path, "size = [20, 25]\nsize-of = { Giant = [30, 40] }")) == {
        "ogre": (30, 80),
        "imp": (20, 50),
    }
    assert sizes(printed(tmp_path, "foot = 8\nsize-of = { imp = [15, 20] }")) == {"ogre": (24, 76), "imp": (15, 56)}


def test_the_far_side_can_have_a_template_of_its_own(tmp_path):
    files = {"templates/zoo/rear.svg.j2": '<text x="2" y="9" font-size="3">Behind</text>'}
    pdf = printed(tmp_path, 'back = "rear.svg.j2"', files)
    assert sorted(pdf.text_of(pdf.fronts(id="imp")[0]).split()) == ["Behind", "Imp"]


def test_a_misspelt_name_is_told(tmp_path):
    (warning,) = printed(tmp_path, "size-of = { gaint = [30, 40] }").warnings
    assert 'Did you mean "giant"?' in str(warning)


@pytest.mark.parametrize("setting", ["size-of = 3", 'size-of = { imp = "big" }', "foot = -1"])
def test_a_bad_setting_names_the_part(tmp_path, setting):
    with pytest.raises(FaultError, match='In the part "folk"'):
        printed(tmp_path, setting)
