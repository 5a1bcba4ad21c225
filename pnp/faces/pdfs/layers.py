"""Which of a PDF's layers do not print."""

from typing import Any

from pnp.faces.pdfs.streams import entries, entry


def hidden_layers(catalog: Any) -> dict[int, Any]:
    """Each by its id."""
    usual = entry(catalog, "/OCProperties", "/D")
    every = entries(catalog, "/OCProperties", "/OCGs")
    shown = {id(layer): entry(usual, "/BaseState") != "/OFF" for layer in every}
    for key, state in (("/ON", True), ("/OFF", False)):
        shown |= {id(layer): state for layer in entries(usual, key)}
    for rule in entries(usual, "/AS"):
        for layer in entries(rule, "/OCGs") if entry(rule, "/Event") == "/Print" else ():
            if printed := entry(layer, "/Usage", "/Print", "/PrintState"):
                shown[id(layer)] = printed != "/OFF"
    return {id(layer): layer for layer in every if not shown[id(layer)]}
