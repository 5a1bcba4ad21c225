"""The top of the file's body."""

from collections.abc import Mapping


def shell_html(answers: Mapping[str, bytes]) -> str:
    return "<script>window.pnpPayload = ({ startWorker }) => (window.worker = startWorker());</script>"
