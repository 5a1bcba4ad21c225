"""In the place of `pnp.faces.svg.pixels`: resvg, in a worker of its own where the browser lets Python wait for one."""

from importlib import import_module

from pnp.portable.pictures.browser import call, waited_for


def svg_to_png(svg: str, fonts: list[bytes], seconds: float) -> bytes:
    try:
        if import_module("pyodide.ffi").can_run_sync():
            return bytes(waited_for("drawSvgApart", seconds, svg, *fonts))
        return bytes(call("drawSvg", svg, *fonts))
    except OSError as error:
        raise ValueError(str(error)) from None
