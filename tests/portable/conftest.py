import os

import pytest
from playwright.sync_api import sync_playwright

from pnp.portable.downloads import NO_DOWNLOAD, NO_PROGRAM
from pnp.portable.html_file import FILE_NAME, portable_html
from referee.base.faults import FaultError
from referee.base.files import write_files
from tests.support.portable import alone, keep_downloads, lacking
from tests.support.portable_browsers import Chromium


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


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def started(portable_file, playwright, tmp_path_factory):
    """Chromium with the file open. A module's tests share it, since Python takes seconds to start."""
    browser = Chromium(tmp_path_factory.mktemp("chromium"), playwright)
    browser.open(portable_file.as_uri())
    yield browser
    browser.close()
    assert browser.errors == []
    assert browser.take_requests() == []
