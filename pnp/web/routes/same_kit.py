"""Refusing a page that was opened on another kit. The editor may have been restarted there, at the same address."""

from pathlib import Path
from urllib.parse import unquote

from flask import Flask, abort, request

from referee.base.unpacked import as_named

KIT_HEADER = "X-Pnp-Kit"
_MISDIRECTED = 421


def require_same_kit(app: Flask, folder: Path) -> None:
    @app.before_request
    def refuse_other_kits() -> None:
        if (opened := unquote(request.headers.get(KIT_HEADER, ""))) and opened != as_named(folder):
            abort(
                _MISDIRECTED,
                f"The editor was started again on another kit, {as_named(folder)}. This page belongs to {opened}, "
                "and its edits are kept. Start the editor where you did before to go on, or reload to change to the "
                "other kit.",
            )
