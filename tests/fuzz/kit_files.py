"""A kit's own files: layouts' manifests, the families' boards and records, rules in words and translations."""

import json
import shutil
import tomllib
from contextlib import suppress

import pnp
from pnp.model.option_types import OptionError
from referee import replay
from referee.kit import Kit
from referee.simulate import simulate
from tests.fuzz.damage import spoiled, spoiled_value
from tests.support.families import FAMILY_GAMES, FAMILY_KIT
from tests.support.layout_samples import LAYOUTS, SAMPLES
from tests.support.prints import write_kit

SHIPPED = SAMPLES.parents[1] / "templates"
FAMILY_WORDS = [
    ">",
    " card",
    " miss",
    " again",
    ",",
    ".",
    "road",
    "\nline = 3\n",
    '\ntouch = "own"\n',
    '\ndeck = "tiles"\n',
]
FAMILY_WORDS += ["\ndice = 2\n", '\nscore = "area"\n', "\nhand = 2\n"]
SLOTS = [
    "{",
    "}",
    "{hand}",
    "{hand.x}",
    "{0}",
    "{:>9}",
    "{name}",
    "{}",
    "{{",
    "%s",
    "*",
    "**",
    "$x$",
    "<b>",
    ":star:",
    "|",
]


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps("" if value is None else value)


def spoiled_toml(random, text, words=()):
    if random.random() < 0.3:
        return spoiled(random, text, words)
    settings = spoiled_value(random, tomllib.loads(text))
    return "\n".join(f"{key} = {as_toml(each)}" for key, each in settings.items()) if isinstance(settings, dict) else ""


def new_kit(folder, files):
    shutil.rmtree(folder / "kit", ignore_errors=True)
    return write_kit(folder / "kit", {name: text.encode() for name, text in files.items()})


def layouts(folder):
    def case(random):
        name = random.choice(LAYOUTS)
        manifest = spoiled_toml(random, (SHIPPED / f"layouts/{name}/layout.toml").read_text("utf-8"))
        kit = new_kit(folder, {f"templates/layouts/{name}/layout.toml": manifest})
        asked = random.choice((name, name, name, ""))
        pnp.build(SAMPLES / f"{name}.csv", out=folder / "out", kit=kit, layout=asked, lean=random.random() < 0.2)

    return case


def families(folder):
    root = FAMILY_KIT.folder
    files = {path.relative_to(root).as_posix(): path.read_text() for path in sorted(root.rglob("*.*"))}
    records = {}
    for game in FAMILY_GAMES:
        simulate(FAMILY_KIT, game, 1, workers=1, records=folder / game)
        records[game] = next((folder / game).iterdir()).read_text("utf-8")

    def case(random):
        game = random.choice(FAMILY_GAMES)
        if random.random() < 0.5:
            replay(spoiled(random, records[game]), FAMILY_KIT).verdict()
            return
        name = random.choice((f"boards/{game}.csv", f"boards/{game}.csv", f"templates/{game}/game.toml", "cards.csv"))
        spoil = spoiled_toml if name.endswith(".toml") else spoiled
        kit = new_kit(folder, files | {name: spoil(random, files[name], FAMILY_WORDS)})
        replay(records[game], Kit(kit)).verdict()
        simulate(Kit(kit), game, 1, workers=1, bots=("random",))
        if random.random() < 0.1:
            pnp.build(game, out=folder / "out", kit=kit)

    return case


def rule_texts(folder):
    def case(random):
        game, file = random.choice(("bacttle", "evolution", "antibody")), random.choice(("rules.csv", "strings.es.csv"))
        head, *rows = (SHIPPED / game / file).read_text("utf-8-sig").splitlines(keepends=True)
        text = spoiled(random, head + "".join(random.sample(rows, 3)), SLOTS)
        kit = new_kit(folder, {f"templates/{game}/{file}": text})
        replay(spoiled(random, (SAMPLES / f"{game}.txt").read_text("utf-8")), Kit(kit)).verdict()
        with suppress(OptionError):
            if random.random() < 0.1:
                pnp.check(game, kit=kit, lang="es")
            else:
                pnp.build(game, out=folder / "out", kit=kit, lang="es", parts=("rules",))

    return case
