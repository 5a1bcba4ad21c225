"""Running a test's own Python in the portable file's worker."""

import json
import pickle
import re
import zlib
from base64 import b64decode, b64encode
from pathlib import Path

_MODULES = re.compile(r'(?<=id="worker-modules">).*?(?=</script>)', re.DOTALL)
_LISTENER = """
// Firefox now and then hangs a worker that starts another. Without the class, that mistake fails every time.
globalThis.Worker = undefined;
addEventListener("message", async ({ data, ports: [port] }) => {
  if (!data.python) return;
  try {
    const { python } = await started;
    port.postMessage({ value: await python[data.waits ? "runPythonAsync" : "runPython"](data.python) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
});
"""
_ASKER = """<script>
// A worker that has said nothing yet has no listener, and the request would be lost.
const { promise: theWorker, resolve: heard } = Promise.withResolvers();
Worker = class extends Worker {
  constructor(...given) { super(...given); this.addEventListener("message", () => heard(this)); }
};
const runInside = (message) => new Promise(async (resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  (await theWorker).postMessage(message, [port2]);
});
</script>"""


def with_a_way_in(portable_file: Path, folder: Path) -> Path:
    """A copy of the file whose worker also runs Python on request."""

    def listening(found):
        modules = json.loads(found[0])
        modules["/static/worker.js"] += _LISTENER
        return json.dumps(modules).replace("<", "\\u003c")

    html = _MODULES.sub(listening, portable_file.read_text("utf-8"), count=1)
    (path := folder / portable_file.name).write_text(html.replace("<body>", f"<body>{_ASKER}", 1), "utf-8")
    return path


def call_inside(browser, function, *arguments, waits=True):
    """What a module's function gives there. Unless it `waits`, Python runs as in a browser that cannot suspend it."""
    given = b64encode(zlib.compress(pickle.dumps((function.__code__.co_filename, arguments)), 1)).decode()
    source = Path(function.__code__.co_filename).read_text("utf-8")
    code = f"""
import base64, pickle, zlib
path, arguments = pickle.loads(zlib.decompress(base64.b64decode({given!r})))
exec(compile({source!r}, path, "exec"), names := {{}})
base64.b64encode(zlib.compress(pickle.dumps(names[{function.__name__!r}](*arguments)), 1)).decode()
"""
    answer = browser.run("(message) => runInside(message)", {"python": code, "waits": waits})
    assert "error" not in answer, answer["error"]
    return pickle.loads(zlib.decompress(b64decode(answer["value"])))
