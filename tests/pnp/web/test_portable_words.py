import pytest

from pnp.web.services.portable_words import portable_words


@pytest.mark.parametrize(
    ("message", "told"),
    [
        ('There is no saved file "a.txt" in /records.', 'There is no saved file "a.txt" in this browser.'),
        ("/kit/cards.csv cannot be read.", "cards.csv cannot be read."),
        ('"art/kit/frog.png" is missing.', '"art/kit/frog.png" is missing.'),
        ('Save it as JPEG, or run this in the toolkit\'s folder: pip install ".[heic]"', "Save it as JPEG."),
    ],
)
def test_no_command_or_folder_is_named_that_a_browser_lacks(message, told):
    assert portable_words(message) == told


@pytest.mark.parametrize("remedy", ["Change it in a text editor.", "Make the change in Excel, or save a plain copy."])
def test_a_remedy_that_needs_the_files_says_how_to_get_them(remedy):
    assert portable_words(remedy).startswith(f"{remedy} To get at the kit's files, use “Download the kit”")
