"""An SVG that ran out of time is not waited for again at once."""

from types import SimpleNamespace

import pytest

from pnp.faces.svg import slow_drawings
from pnp.faces.svg.file import SvgFile
from pnp.faces.values import DrawingError


@pytest.mark.parametrize(
    ("reason", "tried"),
    [("it takes more than 8 seconds", [200, 100, 100]), ("it needs too much memory", [200, 200, 400, 100, 100])],
)
def test_it_is_tried_again_only_smaller_or_later(monkeypatch, reason, tried):
    asked = []

    def fail(*_):
        asked.append(columns)
        raise ValueError(reason)

    monkeypatch.setattr("pnp.faces.svg.pixels.svg_to_png", fail)
    monkeypatch.setattr(slow_drawings, "_failures", {})
    for columns, now in (200, 0), (200, 10), (400, 20), (100, 30), (100, 400):
        monkeypatch.setattr(slow_drawings, "time", SimpleNamespace(monotonic=lambda now=now: now))
        with pytest.raises(DrawingError, match=reason):
            SvgFile(b'<svg viewBox="0 0 9 9"><circle r="4"/></svg>', None).png(columns)
    assert asked == tried
