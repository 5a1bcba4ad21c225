"""Words in other people's PDFs, each in a colour of its own, by which it is found on a printed card."""

from hashlib import sha256

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm

WORDS = ["because", "friend", "people", "school", "would", "should", "could", "every"]
EVERY_WORD = [*WORDS, *"12345678", *(f"word{number:02}" for number in range(12))]


def colour_of(word):
    return tuple(level // 2 for level in sha256(word.encode()).digest()[:3])


def write(canvas, word, x, y):
    """With its middle so many millimetres from the page's left and top."""
    canvas.setFont("Helvetica", 20)
    canvas.setFillColorRGB(*(level / 255 for level in colour_of(word)))
    canvas.drawCentredString(x * mm, A4[1] - y * mm - 5, word)


def texts(printed, side="fronts"):
    """The words that show, by their colours, in the order of the cards' ids. A card's text has hidden ones too."""
    cards = sorted(getattr(printed, side)(), key=lambda card: card["id"])
    colours = ({colour for _, colour in printed.image_of(card, 150).convert("RGB").getcolors(99_999)} for card in cards)
    return [" ".join(word for word in EVERY_WORD if colour_of(word) in shown) for shown in colours]


def are_centred(printed):
    """Whether each card shows its word in the middle, and no line away from its edges."""
    for card in printed.fronts():
        image = printed.image_of(card, 100).convert("L")
        inner = image.crop((8, 8, image.width - 8, image.height - 8))
        left, top, right, bottom = inner.point(lambda x: x < 128).getbbox()
        if max(abs(left + right - inner.width), abs(top + bottom - inner.height)) > 20 or bottom - top > 40:
            return False
    return True
