"""LibreOffice, which saves real workbooks and says how it shows them."""

import os
import shutil
import subprocess

import pytest

AS_SHOWN = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true"


def converted(files, kind, folder):
    """The files saved as that kind, in a folder of its name."""
    if not shutil.which("soffice"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("LibreOffice is not installed")
    ending = kind.partition(":")[0]
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder / ending, *files]
    subprocess.run(command, check=True, capture_output=True, timeout=180, env={**os.environ, "LC_ALL": "en_US.UTF-8"})
    return [folder / ending / f"{file.stem}.{ending}" for file in files]
