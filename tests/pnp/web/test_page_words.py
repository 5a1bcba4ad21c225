"""The page has no flags, so a message names its controls."""

import re

import pytest

from pnp.web.services.page_words import page_words
from referee.kit.kit_files import SHIPPED


@pytest.mark.parametrize(
    ("message", "on_the_page"),
    [
        ("If it is a card, add --no-header.", "If it is a card, set “Row of headings” to None."),
        ("In a column headed Correct answer, write its letter.", "As its answer, write its letter."),
        ("Print a loop for each group with --group 8.", "Print a loop for each group with “Pupils to a set”."),
        ("If not, add --header-row 3.", "If not, set “Row of headings” to 3."),
        ('One cell; --separator "/" would split it.', "One cell; to split lines, set “Split lines at” to Slash."),
        ('One cell; --separator " - " would split it.', "One cell; to split lines, set “Split lines at” to Dash."),
        ('One cell; --separator " – " would split it.', "One cell; to split lines, set “Split lines at” to Long dash."),
        ("Add rows, or use --as flashcards.", "Add rows, or set “Layout” to flashcards."),
        ("Shorten the text, or use --paper a3.", "Shorten the text, or set “Paper” to A3."),
        ('If it is no quantity, add --qty-column "".', "If it is no quantity, give no column the role “Copies”."),
        ("Choose another folder with --out, or rename the PDF.", "Rename the PDF."),
        ("It is in a.csv. To use it, add: --kit pond", "It is in a.csv."),
        ('The text "ls --size. Run pnp build" is too long.', 'The text "ls --size. Run pnp build" is too long.'),
        ("The card frog--match is missing.", "The card frog--match is missing."),
    ],
)
def test_a_flag_becomes_its_control(message, on_the_page):
    assert page_words(message) == on_the_page


def test_no_remedy_of_a_layout_or_a_reader_keeps_a_flag_or_loses_its_advice():
    folders = ("templates/layouts", "pnp/sources/reading", "pnp/sources/columns")
    files = [file for folder in folders for file in (SHIPPED / folder).rglob("*") if file.suffix in (".py", ".j2")]
    messages = [
        found for file in files for found in re.findall(r'"([A-Z][^"\n]* --[^"\n]*\.)"', file.read_text("utf-8"))
    ]
    assert len(messages) > 15
    assert [message for message in messages if "--" in (told := page_words(message)) or "“" not in told] == [
        message for message in messages if "--pictures" in message
    ]
