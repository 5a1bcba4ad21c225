"""Which old code page a text is in.

A card table often has only a handful of accents, too few for charset-normalizer, which reads short French as
Baltic or Chinese. So each code page's reading is priced, roughly in bits, by how well it spells some one language.
The library has the last word only where no alphabet fits, as with Chinese, Japanese and Korean.
"""

import math
import re
from collections import Counter
from functools import cache
from typing import NamedTuple


class Language(NamedTuple):
    letters: str  # those beyond ASCII, commonest first
    words: str = ""  # common words that are plain ASCII
    never: str = "$^"  # spellings that the language does not have
    rarity: float = 0


_WESTERN = (
    Language(
        "éèàêçôîûùâœëï",
        "le la les des du et une est pour nom texte",
        r"à\w|\w{4}à|è\b|[aeo]è[aiou]|è[aiou]|(?<![aeiou])[ëï]|ù\w|\b[èçù][^a]|ç[^aouû]",
    ),
    Language("óíáéñúü", "el la los las del una que por nombre texto", r"ñ(?![aeiouáéíóú])|[^aeiou]ñ"),
    Language("üäöß", "der die das und ist ein eine nicht mit anzahl", r"\bß"),
    Language(
        "ãçáéíóõêúâàô", "os do da um uma para com nome texto", r"ã(?![oes]|\b)|[^hmçlf]ã\b|õ(?!e)|ç[^aouãõ]|à[^sq]"
    ),
    Language("àèùòéì", "il di che per della non nome testo", r"[àèùòì]\w"),
    Language("óàéèíçòúïü", "els amb les per nom", rarity=3),
    Language("ëéïèöü", "het een van niet naam tekst", r"(?<![aeiou])[ëï]", 1),
    Language("äöåé", "och att inte namn ja ei nimi", rarity=1),
    Language("åøæé", "og ikke til af av navn tekst", r"[aeiouy][æø]|æ[aiouy]", 1),
    Language("ðáíóþæúöéý", "og ekki er nafn", r"\bð|ýý", 6),
    Language("éïèñöüç", "the and of to your you", r"(?<![aeiou])ï|è[aiou]|\bè"),
)
_CENTRAL = (
    Language("łąęóżśćńź", "w z na nie jest do nazwa opis tekst", r"\b[ąęń]|ń[aeiouó]|[śćź][aeiouy]"),
    Language("íáěéřžčýšůúňťďó", "je se na v pro nebo popis", r"\b[ěůý]"),
    Language("áíýčžéúšťľňôäóďĺŕ", "je sa na v pre alebo popis", r"\b[ýŕĺ]|[aeiou][ŕĺ]|[ŕĺ]\b", 1),
    Language("áéóöőíüúű", "az nem egy hogy vagy", rarity=1),
    Language("ăţşîâ", "cu pentru este nu sau nume", r"\bă|ăo", 1),
    Language("čšžćđ", "je se za na ili ime naziv opis", rarity=1),
)
_CYRILLIC = (
    Language("оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё", never=r"\b[ыьъ]|[аеиоуыэюя][ыьъ]|[^аеёиоуыэюя\W]й"),
    Language("оаніивтерсклудмпязьбгчхйцжюшєїщфґ", never=r"\bь|[аеиоуюяі]ь"),
    Language("аиоенртсјвудклпмзгбчшцћњжљфхђџќѓ", rarity=2),
)
_TURKISH = Language("ıüşçğöİâî", "ve bir bu ile veya ad isim metin adet", r"\bğ")
_BALTIC = (
    Language("šėųįžąūčę", "ir yra su kad pavadinimas"),
    Language("āēīšūņļžķģč", "un ir ar uz nosaukums"),
    Language("äõüöšž", "ja on ei nimi"),
)
# Each code page with its rarity, and the languages that are written in it.
_PAGES = {
    "cp1252": (0, _WESTERN),
    "cp1250": (3, _CENTRAL),
    "cp1251": (2, _CYRILLIC),
    "mac-roman": (5, _WESTERN),
    "cp1254": (4, (_TURKISH,)),
    "cp1257": (6, _BALTIC),
    "cp1253": (4, (Language("αοετνιρσκπμηυςλίόάέδγήωύχθφώβξζψϊϋΐ", never=r"ς\w|σ\b"),)),
    "cp1255": (5, (Language("יוהלתרמאבשנעםדקחפסכןגטצזךףץ", never=r"[ךםןףץ]\w|\w[כמנצ]\b"),)),
    "cp1256": (5, (Language("اليمورنتبةدعسفهكقحأجشطصىخإزضذثغءئظؤآپکگچژ", never=r"[ةى]\w"),)),
    "cp1258": (
        8,
        (Language("\u0301\u0323\u0300ôêđưáàâ\u0309ơóíă\u0303ìúùé", never=r"(?<![a-zôêưâơă])[\u0300-\u0323]"),),
    ),
    "cp850": (9, _WESTERN),
    "iso8859-2": (8, _CENTRAL),
    "cp866": (8, _CYRILLIC),
    "koi8-r": (8, _CYRILLIC),
}
_OTHER_PAGES = ["cp932", "gb18030", "cp949", "cp950", "cp874"]
_PUNCTUATION = "’‘“”„–—…«»°€£×·•\xa0¿¡µ²³½¼¾±©®™§ºª÷№،؟؛"
_INSIDE_WORDS = "’–—…·\xa0"
_WRONG = 14  # the price of a letter or spelling that does not belong
_CLOSE = 2.5
_SAMPLE_WORDS = 400


def likely_code_pages(data: bytes) -> list[str]:
    """The likeliest code page, followed by any that are about as likely."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 2_000, 0) if first else 0
    tokens = dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]+", data[start : start + 500_000]))
    sample = b" ".join([token[:60] for token in tokens if not token.isascii()][:_SAMPLE_WORDS])
    plain = {token.decode().lower() for token in tokens if token.isascii()}
    high_bytes = set(data) - set(range(128))
    prices = {page: _price(sample.decode(page), page, plain) for page in _PAGES if _can_decode(high_bytes, page)}
    ranked = sorted(prices, key=prices.__getitem__)
    likely = [page for page in ranked if prices[page] <= prices[ranked[0]] + _CLOSE]
    length = sum(byte > 127 for byte in sample)
    if prices[ranked[0]] > 7 * length + 12 and length > len(sample) / 3:
        from charset_normalizer import from_bytes

        others = [match.encoding for match in from_bytes(data[:200_000], cp_isolation=_OTHER_PAGES)]
        return others + ranked[:2]
    return likely


def _can_decode(high_bytes: set[int], page: str) -> bool:
    return "\ufffd" not in bytes(high_bytes).decode(page, "replace")


def _price(text: str, page: str, plain_words: set[str]) -> float:
    rarity, languages = _PAGES[page]
    lower = text.replace("İ", "ı").lower().replace("μ", "µ")
    counts = Counter(character for character in lower if not character.isascii())
    latin = languages[0].letters[0] < "\u0250"
    return rarity + _WRONG * _oddities(text, latin) + min(
        language.rarity
        + sum(count * _letter_prices(language, latin).get(letter, _WRONG) for letter, count in counts.items())
        + _WRONG / 2 * len(re.findall(language.never, lower))
        - 3 * min(len(plain_words.intersection(language.words.split())), 4)
        for language in languages
    )  # fmt: skip


@cache
def _letter_prices(language: Language, latin: bool) -> dict[str, float]:
    prices = dict.fromkeys(_PUNCTUATION, 6.0) | dict.fromkeys("’°–“”£€", 4.5)
    for rank, letter in enumerate(language.letters):
        prices[letter] = 3 + math.log2(1 + rank) if latin else 3 + rank / 6
    return prices


def _oddities(text: str, latin: bool) -> int:
    """How often a reading looks like no writing at all, whatever the language."""
    count = len(re.findall(r"[^\W\x00-\x7f]{4}" if latin else r"[A-Za-z](?=[^\W\x00-\x7f])|[^\W\x00-\x7f][a-z]", text))
    for before, this, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if this.isupper() and before.islower():
            count += not (this + before).isascii()
        elif this.islower() and not this.isascii() and this != "ß":
            count += before.isupper() and after.isupper()
        elif before.isalpha() and not (this.isalpha() or this.isascii()):
            count += this in "¿¡£„«" or (after.isalpha() and this not in _INSIDE_WORDS)
    # Mac Roman's ñ is the Western dash, and Romanian ş is the Western º.
    count += len(re.findall(r"[aeiou]–[aeo]s?\b|\b[aeiou]–[aeiou]|\w[ºª]\w\w|\w[¿¡]|\d[¿¡]", text))
    return count
