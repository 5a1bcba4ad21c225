import pytest

from pnp.model.options import TableOptions
from pnp.sources.reading.table_reading import find_table
from pnp.text.markup import plain
from referee.base.faults import FaultError
from tests.support.zips import zipped

HTML = "#separator:tab\n#html:true\n"


def find(text):
    found = find_table(text.encode(), "deck.txt", TableOptions())
    assert found.two_sided
    return found.table


def sides(text):
    return [(row.cells["front"], row.cells["back"]) for row in find(text).rows]


def test_an_export_has_sides_and_bookkeeping():
    top = "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:7\n"
    table = find(
        f'{HTML}{top}"#a1"\tBasic\tBirds::Owls\tWho hoots?\t"An ""owl"""\tAt night\twood\n#b2\tBasic\tB\tq\ta\t\t\n'
    )
    assert list(table.headers.values()) == ["GUID", "Notetype", "Deck", "Front", "Back", "Extra", "Tags"]
    assert [(row.number, row.cells["front"], row.cells["back"]) for row in table.rows] == [
        (7, "Who hoots?", 'An "owl"'),
        (8, "q", "a"),
    ]
    assert table.all_faults() == ()


@pytest.mark.parametrize(
    "text",
    [
        "#separator:Semicolon\nowl;bird, wise",
        "#separator:|\n#tags:wood night\n#deck:Birds\nowl|bird, wise",
        "#separator:tab\t\t\n# made by hand\nowl\tbird, wise",
        "#separator:tab;\n#html:true;\nowl;bird, wise",
        "#separator:\t\nowl\tbird, wise",
        '#html:false\nowl,"bird, wise"',
        "#separator:Pipe\n#columns:ID|Answer|Question\n1|bird, wise|owl",
        "#separator:Pipe\nFront|Back\nowl|bird, wise",
    ],
)
def test_the_lines_at_the_top_are_obeyed(text):
    assert (sides(text), find(text).all_faults()) == ([("owl", "bird, wise")], ())


def test_each_cloze_number_is_a_card():
    assert sides(HTML + "{{c2::Owls::birds}} eat {{c1::mice}} and {{c1::voles}}.\tAt night") == [
        ("Owls eat [...] and [...].", "Owls eat <b>mice</b> and <b>voles</b>.\nAt night"),
        ("[birds] eat mice and voles.", "<b>Owls</b> eat mice and voles.\nAt night"),
    ]
    assert [front for front, _ in sides("{{c1::Owls eat {{c2::mice::prey}}}} {{c1,2::daily}}\t")] == [
        "[...] [...]",
        "Owls eat [prey] [...]",
    ]
    assert sides(HTML + "{{c1::open\tx") == [("{{c1::open", "x")]


def test_pictures_go_to_their_side():
    [row] = find(HTML + '"Who?<br><img src=""an%20owl.png"">"\t<img alt=x src=a&amp;b.jpg><br>Owl').rows
    assert row.cells == {"front": "Who?", "back": "Owl", "front_picture": "an owl.png", "back_picture": "a&b.jpg"}


def test_what_paper_cannot_hold_is_told():
    notes = ["a[sound:a.mp3]\tb", "<img src=a.png><img src=b.png>\tb", "<img src=https://example.org/a.png>\tb"]
    notes += ["{{c1::image-occlusion:rect:left=.1}}\t<img src=a.png>", "#1 hit\tsong", "c\t[sound:c.mp3]d"]
    table = find(HTML + "\n".join(notes))
    assert {fault.code: fault.place.row for fault in table.faults if fault.warning} == {
        "anki-sound": 3,
        "anki-pictures": 4,
        "anki-web-picture": 5,
        "anki-occlusion": 6,
        "anki-comment": 7,
    }
    assert "rows 3 and 8" in table.faults[0].problem and table.rows[-1].cells["back"] == "d"


def test_maths_is_written_as_a_cell_has_it():
    assert sides(HTML + r"\( x^2 &lt; 4 \) or \(y + 1\)" + "\t" + r"\[\frac{1}{2}\] [$]a_1[/$]") == [
        ("$x^2 < 4$ or y + 1", r"$\frac{1}{2}$ $a_1$")
    ]


def test_plain_text_prints_as_typed():
    typed = r"<b>bold</b> &amp; *star* <img src=a.png> C:\new"
    [(front, back)] = sides(f"#html:false\n{typed}\ta < b")
    assert (plain(front), plain(back)) == (typed, "a < b")
    assert plain(sides(HTML + "<b>R</b>&amp;D *x*\tb")[0][0]) == "R&D *x*"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zipped({"collection.anki21b": b"x", "media": b""}), "Notes in Plain Text"),
        (b"#separator:dash\na-b", 'no separator "dash"'),
        (b"#tags column:last\na\tb", "column's number"),
        (HTML.encode(), "no cards"),
    ],
)
def test_what_cannot_be_read_is_explained(data, words):
    with pytest.raises(FaultError, match=words):
        find_table(data, "deck", TableOptions())
