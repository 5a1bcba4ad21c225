"""Compiling Python ahead, which saves most of the file's start. Only the file's own Python can, so Node.js runs it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.portable.downloads import failure_of, node_program
from pnp.portable.packages import Files, unzipped, zipped
from referee.base.faults import Fault, FaultError, Place

_HERE = Path(__file__).parent
SCRIPTS = {"run.mjs": _HERE / "static/compile.mjs", "compiler.py": _HERE / "inside/compiler.py"}


def compiled(pyodide: Files, files: Files) -> Files:
    """The files, by their paths in the browser, as inside/compiler.py leaves them."""
    node = node_program("node")
    given = {name: data for name, data in pyodide.items() if "/" not in name} | {"given.zip": zipped(files)}
    with TemporaryDirectory() as folder:
        for name, data in (given | {name: path.read_bytes() for name, path in SCRIPTS.items()}).items():
            Path(folder, name).write_bytes(data)
        if said := failure_of([node, "run.mjs"], Path(folder)):
            problem = f'Node.js could not compile the toolkit. It said "{said}".'
            raise FaultError(Fault(Place(), problem, "Install Node.js 20 or later, and try again."))
        return unzipped(Path(folder, "made.zip").read_bytes())
