"""Which of these modules is imported in place of which."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

STAND_INS = {
    "PIL._imaging": "imaging",
    "PIL._imagingcms": "colour_management",
    "PIL._webp": "webp",
    "PIL._avif": "avif",
    "pillow_heif": "heic",
    "pnp.faces.svg.pixels": "svg",
}


def stand_in() -> None:
    """Before Pillow is imported. Nothing is loaded until it is asked for."""
    sys.meta_path.insert(0, _Importer())


class _Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in STAND_INS else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(f"{__package__}.{STAND_INS[module.__name__]}")
