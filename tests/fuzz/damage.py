"""Ways to spoil good input, which keep enough of it for a reader to get past its first check."""

import copy
import re

NUMBERS = ["0", "-1", "1", "2", "7", "0.5", "-0", "1e9", "1e308", "1e-320", "1e999", "nan", "inf", "-inf", "65536"]
NUMBERS += ["2147483648", "9" * 30, "9" * 5000, "٣", "²", "½", "1_0", "0x10", "1,5", "+", ".", "100%", ""]
ODD = [*"\t\n\r \"'\\/{}[]()<>&;:,|*$#%=-_~^@!?`", "\0", "\x01", "\x1f", "\x85", "\xa0", "\xad", "\u200b", "\u200d"]
ODD += [
    "\u2028",
    "\u202e",
    "\ufeff",
    "\uffff",
    "\u0301",
    "é",
    "ß",
    "İ",
    "ﬁ",
    "שלום",
    "مرحبا",
    "नमस्ते",
    "😀",
    "../",
    "  ",
]
VALUES = [None, True, False, 0, -1, 2, 10**30, 1.5, 1e308, float("inf"), float("nan"), "", "x", "../x", "\0", "\ud800"]
VALUES += ["x" * 300, [], [[]], [1], ["x"], [None], [{}], [1, 2, 3], {}, {"x": 1}, {"x": {}}]
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d]+|\s+|.", re.DOTALL)


def soup(random, words, most=12):
    return "".join(random.choice(words if random.random() < 0.9 else ODD) for _ in range(random.randint(1, most)))


def spoiled(random, text, words=()):
    """With a few of its words, numbers, signs or lines changed, lost, moved or repeated."""
    for _ in range(random.choice((1, 1, 1, 2, 3, 5))):
        parts = text.splitlines(keepends=True) if random.random() < 0.15 else _TOKEN.findall(text)
        parts = parts or [""]
        at, kind = random.randrange(len(parts)), random.randrange(9)
        numbers = [index for index, part in enumerate(parts) if part[:1].isdigit()]
        if kind < 2 and numbers:
            parts[random.choice(numbers)] = random.choice(NUMBERS)
        elif kind == 2:
            del parts[at : at + random.choice((1, 1, 3, 10))]
        elif kind == 3:
            parts.insert(at, "".join(parts[at : at + random.randint(1, 4)])[:200] * random.choice((1, 2, 30, 1200)))
        elif kind == 4:
            parts[at] = random.choice(parts)
        elif kind == 5:
            parts.insert(at, random.choice(ODD))
        else:
            parts[at : at + random.randint(0, 1)] = [random.choice(words or parts)]
        text = "".join(parts)
    return text


def spoiled_xml(random, text, words=()):
    """Mostly still well formed: a value is changed, or an attribute or element lost or repeated."""
    for _ in range(random.choice((1, 1, 2, 4))):
        values = list(re.finditer(r'(?<==")[^"<]*(?=")|(?<=>)[^<>]+(?=<)', text))
        wholes = list(re.finditer(r' (?!xmlns)[\w:-]+="[^"]*"|<[^<>]+/>|<([\w:]+)[^<>]*>[^<>]*</\1>', text))
        kind = random.randrange(10)
        if kind == 0 or not values or not wholes:
            return spoiled(random, text, words)
        if kind < 4:
            found = random.choice(wholes)
            new = found[0] * random.choice((0, 0, 2, 50) if found[0].startswith("<") else (0,))
        else:
            found = random.choice(values)
            new = random.choice([*[spoiled(random, found[0], words)] * 2, random.choice(NUMBERS)])
            new = random.choice(values)[0] if kind == 4 else re.sub(r'[<&"\0-\x1f\uffff]', "", new)
        text = text[: found.start()] + new + text[found.end() :]
    return text


def spoiled_bytes(random, data):
    at = random.randrange(len(data))
    return data[:at] + random.randbytes(random.randint(0, 4)) + data[at + random.choice((1, 4, 50, len(data))) :]


def spoiled_value(random, value):
    """Nested lists and dictionaries, with one value somewhere lost or of another kind."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.12:
        is_text = isinstance(value, str) and random.random() < 0.5
        return spoiled(random, value) if is_text else copy.deepcopy(random.choice(VALUES))
    value = copy.copy(value)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del value[key]
    else:
        value[key] = spoiled_value(random, value[key])
    return value
