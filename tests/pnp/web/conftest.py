import pytest

from tests.support.editor import Editor
from tests.support.prints import write_kit

POND = {
    "templates/pond/game.toml": 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n',
    "cards.csv": "Game;Name;Notes;Qty;Text\npond;Frog;keep me;2;Jumps.\nlake;Pike;mine;1;Bites.\npond;Newt;;1;Hides.\n",
}


@pytest.fixture
def editor(tmp_path):
    return Editor(tmp_path)


@pytest.fixture
def pond(editor):
    """The editor, with a small game in its kit."""
    write_kit(editor.kit, POND)
    return editor
