from itertools import pairwise

import pytest
from PIL import Image, ImageChops

from tests.support.matching import build_list, card_texts, key_text, numbers, sums

PURE = {(255, 0, 0), (0, 0, 255)}


def test_each_row_makes_two_cards_that_are_printed_apart_and_joined_in_the_key(tmp_path):
    printed = build_list(tmp_path, "pairs", sums(9))
    texts = card_texts(printed)
    assert sorted(texts) == sorted(f"{side} {side[0]}{n}x" for side in ("Question", "Answer") for n in range(9))
    assert all(one != other for one, other in pairwise(numbers("[QA]", " ".join(texts))))
    assert all(f"Q{n}x A{n}x" in key_text(printed) for n in range(9))
    assert not printed.warnings


@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_the_backs_give_nothing_away(tmp_path, backs):
    table = "Word,Meaning,Type\nDelta,A mouth,Water\nScree,Stones,Rock\nTarn,A lake,Water\n"
    printed = build_list(tmp_path, "pairs", table, backs=backs)
    images = [face_of(printed, piece) for piece in printed.backs("list")]
    assert len(images) == 6
    assert len(images[0].getcolors(1 << 20)) > 5
    assert all(max(ImageChops.difference(images[0], image).convert("L").getextrema()) < 8 for image in images)


def face_of(printed, piece):
    """Cut out before it is drawn, so that every card lies alike on the pixels."""
    width, height = printed.page_size(piece["page"])
    margins = (piece["x"], height - piece["y"] - piece["height"], width - piece["x"] - piece["width"], piece["y"])
    page = printed.document[piece["page"] - 1]
    left, bottom, right, top = (side * 72 / 25.4 for side in margins)
    full = page.get_mediabox()
    page.set_cropbox(left, bottom, full[2] - right, full[3] - top)
    image = page.render(scale=1).to_pil().convert("RGB").crop((5, 5, 170, 170))
    page.set_cropbox(*full)
    return image


def test_a_kind_is_in_the_key_and_marks_no_front(tmp_path):
    printed = build_list(tmp_path, "pairs", "Word,Meaning,Type\nDelta,A mouth,Water\nScree,Stones,Rock\n")
    assert sorted(card_texts(printed)) == ["Meaning A mouth", "Meaning Stones", "Word Delta", "Word Scree"]
    grounds = {
        (printed.text_of(piece).split()[0], max(printed.image_of(piece).getcolors(1 << 20))[1])
        for piece in printed.fronts("list")
    }
    assert len(grounds) == 2
    assert "Delta A mouth Water" in key_text(printed)
    assert not printed.warnings


def test_one_column_gives_two_alike(tmp_path):
    printed = build_list(tmp_path, "pairs", "Word\nsaid\nwere\nthey\n")
    assert sorted(card_texts(printed)) == ["said", "said", "they", "they", "were", "were"]
    assert not printed.warnings


def test_any_second_column_is_the_match(tmp_path):
    assert sorted(card_texts(build_list(tmp_path, "pairs", "Word,Welsh\ndog,ci\ncat,cath\n"))) == [
        "Welsh cath", "Welsh ci", "Word cat", "Word dog",
    ]  # fmt: skip


def test_a_picture_is_matched_with_its_word(tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (600, 600), name).save(tmp_path / f"{name} (1).png")
    printed = build_list(tmp_path, "pairs", "Word,Picture\nrouge,red (1).png\nbleu,blue (1).png\n")
    middles = {
        printed.text_of(piece).removesuffix(" list") + str(printed.image_of(piece).getpixel((73, 75)) in PURE)
        for piece in printed.fronts("list")
    }
    assert middles == {"PictureTrue", "Word rougeFalse", "Word bleuFalse"}
    key = printed.image(printed.bookmarks()["Answer key"])
    assert {colour for _, colour in key.getcolors(1 << 20)} >= PURE
    assert not printed.warnings
