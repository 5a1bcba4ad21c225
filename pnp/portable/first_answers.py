"""What the first page asks for, answered as the file is made, so that the games show before Python has started."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.portable.inside.start import HERE, KIT
from pnp.portable.packages import Files
from pnp.web.routes.app import make_app

_ASKED = ("/api/games", "/api/own-games", "/api/play")
_PICTURE = re.compile(r'"(/faces/[^"]+)"')


def first_answers(kit: Files) -> dict[str, bytes]:
    """Each answer's body, by its address."""
    with TemporaryDirectory() as temporary:
        folders = {path: Path(temporary).resolve() / path.name for path in (KIT, HERE)}
        for name, data in kit.items():
            (folders[KIT] / name).parent.mkdir(parents=True, exist_ok=True)
            (folders[KIT] / name).write_bytes(data)
        folders[HERE].mkdir(exist_ok=True)
        client = make_app(folders[KIT], 80, folders[HERE]).test_client()
        answers = {}
        for address in _ASKED:
            text = client.get(address).text
            for there, here in folders.items():
                text = text.replace(json.dumps(str(here))[1:-1], there.as_posix())
            answers[address] = text.encode()
            answers |= {picture: client.get(picture).data for picture in _PICTURE.findall(text)}
    return answers
