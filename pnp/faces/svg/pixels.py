"""Drawing an SVG file with resvg, in a process of its own: a filter can take hours, and a pattern all the memory.

This file is also that process's script, so it imports nothing of ours.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_MOST_BYTES = 1500 * 2**20
_OUR_FONT = "FiraGO"


def svg_to_png(svg: str, fonts: list[bytes], seconds: float) -> bytes:
    """`fonts` stand in for those that the text names and this computer lacks. Raises ValueError with the reason."""
    try:
        with TemporaryDirectory() as folder:
            for number, font in enumerate(fonts):
                Path(folder, f"{number}.ttf").write_bytes(font)
            command = [sys.executable, "-P", __file__]
            done = subprocess.run(
                command, input=svg.encode(), capture_output=True, cwd=folder, timeout=seconds, check=False
            )
    except subprocess.TimeoutExpired:
        raise ValueError(f"it takes more than {seconds:.0f} seconds") from None
    except OSError as error:
        raise ValueError(error.strerror) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        raise ValueError(said[-1][:200] if said and done.returncode == 1 else "it needs too much memory")
    return done.stdout


def _draw() -> None:
    import resvg_py

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    try:
        png = resvg_py.svg_to_bytes(
            sys.stdin.buffer.read().decode(),
            dpi=96,
            skip_system_fonts=not any(Path().iterdir()),
            font_dirs=["."],
            font_family=_OUR_FONT,
            serif_family=_OUR_FONT,
            sans_serif_family=_OUR_FONT,
        )
    except ValueError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(bytes(png))


if __name__ == "__main__":
    _draw()
