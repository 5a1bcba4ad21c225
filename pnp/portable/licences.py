"""The licences of all that the file carries."""

from pnp.portable.packages import Files
from pnp.portable.pins import Pin


def licences(packages: dict[Pin, Files]) -> list[dict[str, str]]:
    return [{"name": pin.name, "version": pin.version, "licence": "", "text": ""} for pin in packages]
