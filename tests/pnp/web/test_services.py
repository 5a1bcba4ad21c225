"""The services called directly, as a page with no server calls them."""

import json

import pytest

from pnp.balance.trial import run_trial
from pnp.web.services.editor import EditorServices
from pnp.web.services.refusals import BadRequestError, ChangedOnDiskError
from pnp.web.services.uploads import Upload
from tests.support.editor import pdf_text, picture_of


@pytest.fixture
def services(tmp_path):
    return EditorServices(tmp_path / "my-kit", tmp_path)


def through_json(answer):
    return json.loads(json.dumps(answer))


def test_a_table_is_imported_edited_saved_and_printed(services):
    game = services.games.import_table([Upload("pond.csv", b"Name,Text\nFrog,Jumps.\n")])["game"]
    draft = through_json(services.games.open(game))
    draft["rows"][0]["text"] = "Croaks."
    assert max(picture_of(through_json(services.cards.preview(game, draft))["picture"]).size) in (600, 601)
    assert through_json(services.games.save(game, draft))["rows"][0]["text"] == "Croaks."
    assert "Croaks." in pdf_text(through_json(services.printing.print(game, draft))["pdf"])
    with pytest.raises(ChangedOnDiskError, match="Nothing was overwritten"):
        services.games.save(game, draft)


@pytest.mark.parametrize("body", [None, [], {"rows": "frog"}, {"index": True}, {"sight": "x-ray"}])
def test_a_body_of_the_wrong_shape_is_refused(services, body):
    with pytest.raises(BadRequestError):
        services.cards.preview("bacttle", body)


def test_an_upload_needs_a_file(services):
    for service in (services.games.import_table, services.games.add_picture):
        with pytest.raises(BadRequestError, match="No file was sent"):
            service([])


def test_the_bots_games_are_counted_while_they_play(editor, monkeypatch):
    seen = []

    def watched(*arguments, progress):
        def tell(*counts):
            progress(*counts)
            seen.append(editor.send("GET", "/api/runs/mine").json)

        return run_trial(*arguments, progress=tell)

    monkeypatch.setattr("pnp.web.services.balance.run_trial", watched)
    editor.post("evolution", "balance", rows=editor.open("evolution")["rows"], run="mine", games=30)
    assert seen[14] == {"done": 0.5, "played": 15, "games": 30}


def test_a_route_still_gives_its_address(tmp_path):
    from pnp.web.routes.app import make_app

    routes = make_app(tmp_path, 80, tmp_path).url_map.bind("localhost")
    assert routes.build("face", {"key": "a b", "v": 2}) == "/faces/a%20b.png?v=2"
