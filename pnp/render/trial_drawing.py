"""Whether a stranger's pages can be drawn at all. It is tried in another process, since PDFium cannot be stopped."""

import subprocess
import sys

_TRIAL = """
import faulthandler, sys, pypdfium2
for page in pypdfium2.PdfDocument(sys.stdin.buffer.read()):
    print(flush=True)
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
    page.render(scale=min(100 / 72, 2000 / max(page.get_size())))
    page.get_textpage()
    page.close()
"""


def undrawable_page(pdf: bytes, seconds: float) -> int | None:
    """The index of the first page that takes longer, or breaks PDFium. None too where no process can be started."""
    try:
        command = [sys.executable, "-P", "-c", _TRIAL, str(seconds)]
        trial = subprocess.run(command, input=pdf, capture_output=True, check=False)
    except OSError:
        return None
    begun = trial.stdout.count(b"\n")
    return begun - 1 if trial.returncode and begun else None
