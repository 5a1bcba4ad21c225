import re
from pathlib import Path

import pnp.web
from referee.base import limits


def test_the_pages_have_the_limits_of_the_server():
    text = (Path(pnp.web.__file__).parent / "static/limits.js").read_text("utf-8")
    found = re.findall(r"export const (\w+) = ([\d_]+)( \* MEGABYTE)?;", text)
    assert len(found) == text.count("export") > 0
    for name, number, in_megabytes in found:
        assert int(number) * (limits.MEGABYTE if in_megabytes else 1) == getattr(limits, name), name
