"""The README and the manual lead only to pages, headings, pictures and flags that exist."""

import re
from pathlib import Path
from unittest.mock import patch

import pytest
import typer.main

import pnp.cli
import referee.cli.app

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
FENCED = re.compile(r"^ *```\w*\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
SPAN = re.compile(r"`([^`]+)`")
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
# Flags that the manual names by themselves, but that belong to the benchmarks.
OTHERS = {"--browser", "--all"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link or picture that stays in the project."""
    for target in re.findall(r"\]\(([^)\s]+)\)", SPAN.sub("", prose(page))):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def code(page):
    """Each command or other piece of code, without its comment."""
    lines = "\n".join(FENCED.findall(page.read_text("utf-8"))).splitlines() + SPAN.findall(prose(page))
    return [command.split() for line in lines for command in line.partition(" # ")[0].split("&&") if command.strip()]


@pytest.fixture(scope="module")
def flags():
    """The flags of each command, such as ("pnp", "build"), and of each program, such as ("pnp",)."""
    with patch("sys.argv", ["pnp"]), patch("pnp.cli.run_app") as run_app:
        pnp.cli.main()
    found = {}
    for program, app in (("pnp", run_app.call_args.args[0]), ("referee", referee.cli.app.app)):
        group = typer.main.get_command(app)
        commands = {(program, name): group.get_command(None, name) for name in group.list_commands(None)}
        for name, command in {(program,): group, **commands}.items():
            found[name] = {"--help"} | {flag for each in command.params for flag in each.opts + each.secondary_opts}
    return found


@each_page
def test_its_links_and_pictures_lead_somewhere(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)] == []


@each_page
def test_its_commands_and_flags_exist(page, flags):
    unknown = []
    for words in code(page):
        program = Path(words[0]).name
        if words[0].startswith("--"):
            known = OTHERS.union(*flags.values())
        elif (program,) in flags:
            name = (program, *(word for word in words[1:2] if word.isalpha() and word.islower()))
            assert name in flags
            known = flags[name]
        else:
            continue
        unknown += [" ".join(words) for flag in FLAG.findall(" ".join(words)) if flag not in known]
    assert unknown == []


def test_the_contents_list_every_page():
    assert set(PAGES) - {path for path, _ in links(DOCS / "README.md")} == {DOCS / "README.md"}


def test_every_picture_is_shown():
    assert set(DOCS.glob("images/**/*.png")) - {path for page in PAGES for path, _ in links(page)} == set()


def test_the_code_names_only_pages_that_exist():
    sources = [path for package in ("pnp", "referee") for path in (ROOT / package).rglob("*.py")]
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
