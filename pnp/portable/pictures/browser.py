"""Calling the JavaScript in static/, which reads and writes Python's buffers where they lie."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def call(name: str, *arguments: object) -> Any:
    """An exported function. What it throws is an OSError, as a codec's complaint is in Pillow."""
    return _result(lambda: import_module("_pictures").call(name, *arguments))


def waited_for(name: str, *arguments: object) -> Any:
    """A function that gives a promise. It must copy its buffers at once."""
    return _result(lambda: import_module("pyodide.ffi").run_sync(import_module("_pictures").call(name, *arguments)))


def _result(run: Callable[[], Any]) -> Any:
    ffi = import_module("pyodide.ffi")
    try:
        result = run()
    except ffi.JsException as error:
        raise OSError(error.message[:200]) from None
    return result.to_bytes() if isinstance(result, ffi.JsProxy) else result
