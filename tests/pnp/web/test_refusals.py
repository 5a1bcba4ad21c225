"""These requests go straight to the application; no socket is opened."""

import pytest

from pnp.web.routes.same_origin import OWN_HEADER
from tests.support.editor import PORT


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": f"elsewhere.example:{PORT}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_sites_are_refused(editor, headers):
    headers = {OWN_HEADER: "1", **headers}
    assert editor.send("GET", "/api/games/bacttle", headers=headers).status_code == 403
    body = {"rows": [{"name": "Stranger"}], "version": ""}
    assert editor.send("POST", "/api/games/bacttle/save", json=body, headers=headers).status_code == 403
    assert not editor.kit.exists()


def test_a_plain_form_cannot_post(editor):
    assert editor.send("POST", "/api/pictures", headers={}).status_code == 403


def test_a_link_opens_the_page_which_loads_nothing_from_elsewhere(editor):
    link = {"Host": f"localhost:{PORT}", "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    page = editor.send("GET", "/", headers=link)
    assert page.status_code == 200
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path", ["/static/../app.py", "/static/..%2fapp.py", "/cards.csv", "/fonts/x.ttf", "/faces/0.png"]
)
def test_no_other_file_is_served(pond, path):
    assert pond.send("GET", path).status_code == 404


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("preview", {"rows": "frog"}),
        ("preview", {"rows": [{"name": 3}]}),
        ("preview", {"index": "0"}),
        ("gallery", {"sight": "x-ray"}),
        ("gallery", {"lang": "../es"}),
        ("print", {"pupils": 10**400}),
        ("print", {"paper": "a0"}),
        ("save", {"version": None}),
    ],
)
def test_a_malformed_request_is_told_so(pond, action, body):
    assert pond.post("pond", action, **body).status_code == 400


@pytest.mark.parametrize("action", ["preview", "gallery", "save", "print", "balance"])
def test_only_a_game_can_be_named(pond, action):
    assert pond.post("cards.csv", action, rows=[{"name": "Frog"}]).status_code == 422
