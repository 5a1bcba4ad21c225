"""Talking to the editor as its page does."""

import base64
import io

import pypdfium2
from PIL import Image

from pnp.web.routes.app import make_app
from pnp.web.routes.same_origin import OWN_HEADER

PORT = 8642
ADDRESS = f"http://127.0.0.1:{PORT}"


class Editor:
    """An editor started in `here`, with no server. Its kit is `here`/my-kit."""

    def __init__(self, here):
        self.kit = here / "my-kit"
        self.client = make_app(self.kit, PORT, here).test_client()

    def send(self, method, path, **request):
        request = {"headers": {OWN_HEADER: "1"}, **request}
        return self.client.open(path, method=method, base_url=ADDRESS, buffered=True, **request)

    def open(self, game):
        return self.send("GET", f"/api/games/{game}").json

    def post(self, game, action, **body):
        return self.send("POST", f"/api/games/{game}/{action}", json=body)

    def upload(self, what, files, **fields):
        uploads = [(io.BytesIO(data), name) for name, data in files.items()]
        return self.send("POST", f"/api/{what}", data={"files": uploads, **fields})


def pdf_text(data):
    with pypdfium2.PdfDocument(base64.b64decode(data) if isinstance(data, str) else data) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def picture_of(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def picture_file(colour, format="PNG"):
    file = io.BytesIO()
    Image.new("RGB", (700, 500), colour).save(file, format)
    return file.getvalue()


def problems(response):
    return " ".join(f"{fault['problem']} {fault['remedy']}" for fault in response.json["faults"])
