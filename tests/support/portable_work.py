"""Work that is done both here and inside the portable file, to compare. So it imports nothing of the tests."""

import io
import pkgutil
from datetime import date
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pnp
from pnp.balance.trial import FEWEST_GAMES
from pnp.faces.svg.kept_vectors import AS_SHAPES
from pnp.faces.templates.files import AS_PYTHON
from referee.base.cache import noting_work, work_file


def built(source, files, kit=False):
    """The PDF, or else what is wrong."""
    with TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        try:
            made = pnp.build(
                source if kit else Path(folder, source), out=Path(folder, "out"), kit=folder if kit else None
            )
        except pnp.FaultError as error:
            return [fault.problem for fault in error.faults]
        return made.pdf.read_bytes()


def dates_in_every_language():
    from babel.dates import format_date
    from babel.localedata import locale_identifiers

    patterns = ("short", "MMM MMMM LLL LLLL EEE EEEE")
    return {code: [format_date(date(2024, 5, 8), each, code) for each in patterns] for code in locale_identifiers()}


def names_of_work_done():
    """The cache's files for the templates and the art of a shipped game."""
    with TemporaryDirectory() as folder, noting_work() as work:
        pnp.build("bacttle", out=Path(folder))
    return {
        kind: {work_file(*each)[0] for each in work.items() if each[0].startswith(kind)}
        for kind in (AS_PYTHON, AS_SHAPES)
    }


def modules_that_fail():
    failures = {}
    for top in ("pnp", "referee"):
        for found in pkgutil.walk_packages(import_module(top).__path__, f"{top}.", lambda name: None):
            try:
                import_module(found.name)
            except ImportError as error:
                failures[found.name] = error.name
    return failures


def memory_is_counted():
    from pnp.faces.budget import Budget
    from referee.base import limits

    budget = Budget()
    held = [[bytes(48) for _ in range(1000)] for _ in range(2000)]
    try:
        budget.check(limits.BUILD_BYTES - 20 * limits.MEGABYTE)
    except pnp.FaultError as error:
        return len(held) and error.faults[0].problem
    return ""


def every_route(font, picture):
    """The status of each route's answer to a fair request, or None for a route that this does not ask."""
    from flask import request
    from werkzeug.test import Client

    from pnp.web.routes.app import make_app

    with TemporaryDirectory() as folder:
        app = make_app(Path(folder, "kit"), 80, Path(folder))
        statuses = dict.fromkeys(rule.endpoint for rule in app.url_map.iter_rules())
        app.after_request(lambda response: statuses.update({request.endpoint: response.status_code}) or response)
        client = Client(app)

        def ask(path, method="POST", files=None, data=None, **body):
            sent = {"files": [(io.BytesIO(content), name) for name, content in files.items()]} if files else data
            given = {"data": sent} if sent else {"json": body}
            answer = client.open(path, method=method, headers={"X-Pnp-Editor": "1"}, **given)
            assert answer.status_code == 200, (path, answer.text)
            return answer.json if answer.is_json else answer.data

        def api(path, method="POST", **body):
            return ask(f"/api/{path}", method, **body)

        ask(_import_and_edit(api, picture), "GET")
        ask("/fonts/bold.ttf", "GET")
        for steps in (_print, _reword, _play):
            steps(api)
        _move_kits(api, font)
    return statuses


def _import_and_edit(api, picture):
    files = {"pond.csv": b"Name,Text,Picture\nFrog,Jumps.,frog.png\nNewt,Hides.,\n", "frog.png": picture}
    key = api("imports", files=files)["id"]
    for step in ("table", "sample", "game"):
        api(f"imports/{key}/{step}", layout="cards", roles={})
    api("games", files={"lake.csv": b"Name,Text\nPike,Bites.\n"})
    api("pictures", files={"newt.png": picture})
    api("spare-pictures", pictures=api("spare-pictures", "GET")["pictures"])
    for path in ("table", "import-notes", "icons?words=fish", "stamps", "baselines"):
        api(f"games/pond/{path}", "GET")
    api("games/pond/import-notes", "DELETE")
    game = api("games/pond", "GET")
    api("games/pond/frame", rows=game["rows"])
    api("games/pond/preview", rows=game["rows"])
    api("games/pond/save", rows=game["rows"][::-1], version=game["version"])
    api("games/pond/gallery", rows=game["rows"])
    earlier = api("games/pond/earlier", "GET")
    api("games/pond/restore", name=earlier["tables"][0]["name"], version=earlier["version"])
    api("games/lake/rename", title="Deep lake")
    api("games/lake", "DELETE")
    api(f"removed/{api('own-games', 'GET')['removed'][0]['id']}/restore")
    return api("games", "GET")["games"][0]["samples"][0]


def _print(api):
    rows = api("games/pond", "GET")["rows"]
    for step in ("print", "parts", "lean-offer", "download"):
        api(f"games/pond/{step}", rows=rows)
    api(f"pdfs/{api('games/pond/plan', rows=rows, grey=True)['shown']['key']}")
    api("games/pond/prints", "GET")
    api("games/pond/prints", number=1, **{"is": "printed"})
    for target in ("png", "tts", "gamecrafter", "mpc"):
        api("games/pond/export", rows=rows, to=target)
    api("printer", "GET")
    api("printer/sheet")
    api("printer", x="0", y="0")
    api("games/bacttle/balance", rows=api("games/bacttle", "GET")["rows"], games=FEWEST_GAMES)
    for method in ("GET", "DELETE"):
        api("runs/any", method)


def _reword(api):
    rows = api("games/pond", "GET")["rows"]
    api("games/pond/rulebook")
    api("games/pond/languages", lang="fr")
    for step in ("words", "words/proof", "words/save"):
        api(f"games/pond/{step}", rows=rows)
    api("games/pond/based", rows=rows, name="Puddle")


def _play(api):
    api("play", "GET")
    for step in ("seats", "pictures", "questions"):
        api(f"play/{step}", game="bacttle")
    api("play/round", file=api("play/rounds", game="bacttle", players=["Ana", "Ben"])["file"])
    api("play/pad", file=api("play/pads", players=["Ana", "Ben"])["file"], words=["Ana", "+1"])
    file = api("play/sheets", game="bacttle", tables=1)["file"]
    api("play/sheet", file=file, words=["table", "1", "players", "2", "died", "2"])
    api("play/debrief", file=file, bots=True)
    api("play/csv", file=file)
    api("play/caller", game="pond")


def _move_kits(api, font):
    api("kit", "GET")
    for _ in range(2):
        api("kit/open?name=kit.zip&replace", data=api("kit/zip"))
    for method in ("POST", "DELETE"):
        api(f"kit/earlier/{api('kit/earlier', 'GET')['earlier'][0]['id']}", method)
    api("fonts", files={"bars.ttf": font})
    api(f"fonts/{api('fonts', 'GET')['fonts'][0]['id']}", "DELETE")
