import unicodedata

import pytest

from referee.base.faults import FaultError
from referee.tables.decode import decode, decode_text

SAVED = {
    "Bactérie;Résiste à 70 °C, même sèche": "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman",
    "Café": "cp1252 mac-roman",
    "Niño pequeño": "cp1252 mac-roman",
    "It’s 5 µm – “tiny”…": "cp1252 mac-roman",
    "Größe;Wächst schnell": "cp1252 mac-roman cp850",
    "Infecção não": "cp1252",
    "Søren går": "cp1252",
    "Pałeczka;Żyje w jelicie, dzieli się": "cp1250 iso8859-2",
    "Buňka,Dělí se každou hodinu": "cp1250",
    "Baktérium erős, gyűrű": "cp1250",
    "Бактерія,Їжа й ґрунт": "cp1251",
    "Спора,Переживает засуху": "cp1251 koi8-r cp866",
    "Βακτήριο,Ζει στο έδαφος": "cp1253",
    "Mantar,Hızlı büyür ve çoğalır": "cp1254",
    "חיידק,חי באדמה": "cp1255",
    "بكتيريا,تعيش في التربة": "cp1256",
    "Ląstelė dalijasi žemėje": "cp1257",
}


@pytest.mark.parametrize(("text", "encoding"), [(text, e) for text, names in SAVED.items() for e in names.split()])
def test_text_reads_the_same_in_every_encoding(text, encoding):
    decoded = decode(f"name,text\r\n{text}\r\n".encode(encoding), "f")
    assert (decoded.text, decoded.doubt) == (f"name,text\n{text}\n", None)


def test_accents_are_composed_and_line_endings_made_alike():
    assert decode_text(unicodedata.normalize("NFD", "é\rè\r\n").encode(), "f") == "é\nè\n"


def test_an_unsure_guess_shows_both_readings_and_a_named_encoding_settles_it():
    data = "name\n細菌,土の中に住んでいます".encode("cp932")
    doubt = decode(data, "f").doubt
    assert doubt.warning and "細菌" in doubt.problem and "could also be" in doubt.problem
    assert decode(data, "f", "shift_jis").doubt is None
    with pytest.raises(FaultError, match=r"line 2.*UTF-8"):
        decode_text(data, "f")


@pytest.mark.parametrize(
    ("data", "encoding", "words"),
    [
        ("Bactérie sèche\n".encode() + "Café".encode("cp1252"), "", "line 2: This line is not valid UTF-8"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01", "", "not a plain text file"),
        (b"abc", "klingon", 'encoding "klingon"'),
        (b"abc", "base64", 'encoding "base64"'),
    ],
)
def test_what_cannot_be_decoded_is_explained(data, encoding, words):
    with pytest.raises(FaultError, match=words):
        decode(data, "f", encoding)
