"""Imports run one way, no modules form a circle, and shared code knows no game."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from referee import GAMES

# A package imports only those before it. The bare names are the two public APIs.
ORDER = """
referee.base referee.tables referee.kit referee.games referee.record referee.simulate referee.session
referee referee.cli referee.__main__
pnp.model pnp.text pnp.faces pnp.parts pnp.sheets pnp.render pnp.sources pnp.pipeline
pnp.checks pnp.exports pnp.balance pnp.web pnp.portable pnp pnp.cli pnp.__main__
"""

CONSOLE = ("console", "completion", "help_pages")

ROOT = Path(__file__).parent.parent
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path.read_text("utf-8")
    for package in ("pnp", "referee")
    for path in sorted((ROOT / package).rglob("*.py"))
}
TREES = {module: ast.parse(text) for module, text in SOURCES.items()}


def imports(tree):
    """Every import, those inside functions too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in SOURCES else node.module for name in inner)


IMPORTS = {module: set(imports(tree)) for module, tree in TREES.items()}
OUR_IMPORTS = {module: names & SOURCES.keys() for module, names in IMPORTS.items()}


def rank(module):
    return ORDER.split().index(".".join(module.split(".")[:2]))


def test_imports_run_one_way():
    assert [(one, other) for one, others in OUR_IMPORTS.items() for other in others if rank(other) > rank(one)] == []


def test_no_modules_form_a_circle():
    assert set(TopologicalSorter(OUR_IMPORTS).static_order()) == set(SOURCES)


@pytest.mark.parametrize(
    ("library", "home"),
    [
        ("reportlab", "pnp.render.pdf_file"),
        ("pypdf", "pnp.faces.pdfs"),
        ("pypdfium2", "pnp.render"),
        ("jinja2", "pnp.faces"),
        ("typer", (*(f"referee.base.{name}" for name in CONSOLE), "referee.cli", "pnp.cli")),
        ("rich", ("referee.base.console", "referee.cli")),
        ("prompt_toolkit", "referee.cli"),
        ("flask", "pnp.web.routes"),
        ("werkzeug", ("pnp.web.routes", "pnp.web.server")),
    ],
)
def test_a_library_stays_in_its_own_package(library, home):
    users = {module for module, names in IMPORTS.items() if any(name.split(".")[0] == library for name in names)}
    assert {name for name in users if not name.startswith(home)} == set() != users


def test_the_editors_services_import_no_route_or_server():
    used = {name for module, names in OUR_IMPORTS.items() if module.startswith("pnp.web.services") for name in names}
    assert {name.split(".")[2] for name in used if name.startswith("pnp.web.")} == {"services"}


def test_no_two_shared_classes_have_one_name():
    in_a_game = tuple(f"referee.games.{folder}" for folder in GAMES.values())
    shared = (tree for module, tree in TREES.items() if not module.startswith(in_a_game))
    names = Counter(node.name for tree in shared for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_print_engine_names_no_game():
    names = re.compile("|".join(GAMES), re.IGNORECASE)
    engine = {module: text for module, text in SOURCES.items() if module.startswith("pnp") and ".cli" not in module}
    engine |= {path.name: path.read_text("utf-8") for path in (ROOT / "templates/common").glob("*.j2")}
    assert [name for name, text in engine.items() if names.search(text)] == []
