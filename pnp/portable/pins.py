"""The exact versions that the file carries, from pins.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PINS_FILE = Path(__file__).with_name("pins.toml")
RUNTIME = "pyodide"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Pin:
    """`tool` is pip or npm, and `file` the name that it gives to what it fetches."""

    tool: str
    name: str
    version: str
    file: str
    sha256: str

    @property
    def platform(self) -> str:
        """A wheel's."""
        return self.file.removesuffix(".whl").rpartition("-")[2].split(".")[0]

    @property
    def is_foreign(self) -> bool:
        """A package with no wheel for the browser is taken from another system's, for the pure form that it holds."""
        return self.tool == "pip" and self.platform not in ("any", PLATFORM)

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


@cache
def read_pins() -> tuple[Pin, ...]:
    tools = tomllib.loads(PINS_FILE.read_text("utf-8"))
    return tuple(Pin(tool, name, **pin) for tool, pins in tools.items() for name, pin in pins.items())
