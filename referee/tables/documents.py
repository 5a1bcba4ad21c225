"""Documents and slides, which people give in place of the table that is in them."""

from referee.base.faults import Fault, FaultError, Place

_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument."
# A zip's directory and the old Office container both hold their parts' names in plain.
_IN_A_ZIP = {"document": b"word/document.xml", "presentation": b"ppt/presentation.xml"}
_IN_OLD_OFFICE = {"document": "WordDocument", "presentation": "PowerPoint Document"}


def refuse_document(data: bytes, file: str) -> None:
    if kind := _kind(data):
        problem = f"This is a {kind}, such as {'Word' if kind == 'document' else 'PowerPoint'} makes, and not a table."
        remedy = (
            "Copy the list or the table out of it. Paste that into a spreadsheet or a .txt file, "
            "or into Paste or type a list in the editor."
        )
        raise FaultError(Fault(Place(file), problem, remedy))


def _kind(data: bytes) -> str:
    """Nothing for a workbook, though it may have a document inside it."""
    if data.startswith(b"{\\rtf") or _OPEN_DOCUMENT + b"text" in data[:200]:
        return "document"
    if _OPEN_DOCUMENT + b"presentation" in data[:200]:
        return "presentation"
    if data.startswith(b"PK") and _OPEN_DOCUMENT not in data[:200]:
        return next((kind for kind, part in _IN_A_ZIP.items() if part in data and b"xl/workbook" not in data), "")
    names = (kind for kind, part in _IN_OLD_OFFICE.items() if part.encode("utf-16-le") in data)
    return next(names, "") if data.startswith(b"\xd0\xcf") and "Workbook".encode("utf-16-le") not in data else ""
