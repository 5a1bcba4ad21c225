import os

import pytest

from pnp.portable.downloads import NO_DOWNLOAD, NO_PROGRAM
from pnp.portable.html_file import FILE_NAME, portable_html
from referee.base.faults import FaultError
from referee.base.files import write_files
from tests.support.portable import alone, keep_downloads, lacking


@pytest.fixture(scope="session")
def portable_file(tmp_path_factory):
    """The file with no kit. It is made once, however many processes run the tests."""
    folder = tmp_path_factory.getbasetemp()
    path = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / FILE_NAME
    keep_downloads()
    with alone(path.with_suffix(".lock")):
        try:
            if not path.exists():
                write_files({path: portable_html({})})
        except FaultError as error:
            if error.faults[0].code in (NO_PROGRAM, NO_DOWNLOAD):
                lacking(error.faults[0].problem)
            raise
    return path
