"""The portable file, opened from a disk in Chromium or Firefox with the network off, and used with mouse and keys.

Playwright cannot drive Debian's Firefox, so that is spoken to in WebDriver BiDi.
"""

import json
import shutil
import subprocess
import time
from base64 import b64encode
from itertools import count

import websocket

from tests.support.portable import lacking

PATIENCE_SECONDS = 180
_IN_THE_PAGE = 'const frame = document.querySelector("iframe"), page = frame?.contentDocument;'
_FIND = """(selector, text) => [...page?.querySelectorAll(selector) ?? []]
  .find((each) => each.checkVisibility() && !each.disabled && (each.value || each.textContent).includes(text))"""
_MIDDLE = f"""(selector, text) => {{
  const found = ({_FIND})(selector, text);
  if (!found) return null;
  found.scrollIntoView({{ block: "nearest" }});
  const box = found.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return found.contains(page.elementFromPoint(x, y)) && [x, y + frame.getBoundingClientRect().y].map(Math.round);
}}"""
_ASK = """async (address, json, files) => {
  const headers = { "X-Pnp-Editor": "1", ...(json && { "Content-Type": "application/json" }) };
  const body = files ? new FormData() : json && JSON.stringify(json);
  for (const [name, text] of Object.entries(files ?? {})) {
    body.append("files", new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name));
  }
  const answer = await frame.pnpHost.request(address, { method: body ? "POST" : "GET", headers, body });
  return [answer.status, new TextDecoder().decode(answer.body)];
}"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} is not on the PATH.")


def eventually(find, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"This never came: {what}"
        time.sleep(0.2)
    return found


class Browser:
    """Its profile and its downloads are in `folder`. A selector is for the page that the file is showing."""

    is_stuck = False

    def __init__(self, folder):
        self._profile, self._downloads = folder / "profile", folder / "downloads"
        for each in (self._profile, self._downloads):
            each.mkdir(exist_ok=True)
        self._launch()

    def restart(self):
        self.close()
        self._launch()
        self.is_stuck = False

    def run(self, function, *arguments):
        """In the function, `frame` is the file's frame and `page` is its document."""
        call = f"JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self._evaluate(f"(async () => {{ {_IN_THE_PAGE} return {call}; }})()"))

    def until(self, function, *arguments):
        def find():
            failure = self.run('() => document.querySelector("#failure:not([hidden])")?.textContent')
            assert not failure, failure
            return self.run(function, *arguments)

        return eventually(find, arguments or function)

    def sees(self, selector, text=""):
        return self.until(f"(...sought) => Boolean(({_FIND})(...sought))", selector, text)

    def click(self, selector, text=""):
        self._click_at(*self.until(_MIDDLE, selector, text))

    def fill(self, selector, text):
        self.click(selector)
        self.run("() => page.activeElement.select()")
        self._type(text)

    def go(self, address):
        self.run("(address) => frame.pnpHost.go(address)", address)

    def ask(self, path, body=None, files=None):
        """What Python answers to a request such as the pages make. `files` are bytes, by their names."""
        self.until("() => Boolean(frame)")
        sent = files and {name: b64encode(data).decode() for name, data in files.items()}
        status, text = self.run(_ASK, f"/api/{path}", body, sent)
        assert status == 200, text
        return json.loads(text)

    def download(self, selector, text):
        """The name and the bytes of the file that a click brings."""
        self.click(selector, text)
        file = self._downloaded()
        data = file.read_bytes()
        file.unlink()
        return file.name, data


class Chromium(Browser):
    def __init__(self, folder, playwright):
        self._playwright, self.errors, self._addresses = playwright, [], []
        super().__init__(folder)

    def _launch(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=program("chromium", "chromium-browser", "google-chrome", "chrome"),
            viewport={"width": 1366, "height": 768},
            offline=True,
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.on("request", lambda request: self._addresses.append(request.url[:1000]))
        self.tab, self._started = self.context.pages[0], []
        self.tab.on("pageerror", lambda error: self.errors.append(error))
        self.tab.on("download", lambda download: self._started.append(download))
        self.open, self.reload, self.close = self.tab.goto, self.tab.reload, self.context.close
        self._evaluate, self._click_at, self._type = self.tab.evaluate, self.tab.mouse.click, self.tab.keyboard.type

    def take_requests(self):
        """The addresses outside the file that were tried since the last call, even in vain."""
        tried, self._addresses = self._addresses, []
        return [each for each in tried if not each.startswith(("blob:", "data:", "file:"))]

    def choose_files(self, selector, *paths):
        self.tab.frame_locator("iframe").locator(selector).set_input_files(paths)

    def _downloaded(self):
        download = self._started.pop() if self._started else self.tab.wait_for_event("download")
        self._started.clear()
        download.save_as(file := self._downloads / download.suggested_filename)
        return file


class Firefox(Browser):
    def _launch(self):
        settings = {
            "browser.download.dir": str(self._downloads),
            "browser.download.folderList": 2,
            "browser.download.alwaysOpenPanel": False,
            "browser.download.force_save_internally_handled_attachments": True,
            "network.dns.disabled": True,
            # The remote protocol would otherwise loosen this, and a user's Firefox does not.
            "security.fileuri.strict_origin_policy": True,
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
        (self._profile / "user.js").write_text("".join(lines))
        (told := self._profile / "WebDriverBiDiServer.json").unlink(missing_ok=True)
        command = [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--remote-debugging-port=0"]
        self._log = self._profile / "printed.txt"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen([*command, "--profile", self._profile], stdout=log, stderr=log)
        port = json.loads(eventually(lambda: told.exists() and told.read_text(), "Firefox"))["ws_port"]
        address, self._ids = f"ws://127.0.0.1:{port}/session", count(1)
        self._socket = websocket.create_connection(address, PATIENCE_SECONDS, suppress_origin=True)
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport={"width": 1366, "height": 768})

    def open(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def close(self):
        try:
            self._send("browser.close")
            self._process.wait(PATIENCE_SECONDS)
        finally:
            self._process.kill()
            self._socket.close()

    def choose_files(self, selector, *paths):
        frame = self._send("browsingContext.getTree", root=self._tab)["contexts"][0]["children"][0]["context"]
        found = self._send("browsingContext.locateNodes", context=frame, locator={"type": "css", "value": selector})
        element = {"sharedId": found["nodes"][0]["sharedId"]}
        self._send("input.setFiles", context=frame, element=element, files=list(map(str, paths)))

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": (asked := next(self._ids)), "method": method, "params": params}))
        try:
            while (answer := json.loads(self._socket.recv())).get("id") != asked:
                pass
        except websocket.WebSocketTimeoutException:
            self.is_stuck = True
            # A tab that has crashed is silent too, and only the log tells that from a hang.
            printed = self._log.read_text("utf-8", "replace")[-2000:]
            raise AssertionError(f"Firefox never answered {method}. It printed:\n{printed}") from None
        assert answer["type"] == "success", answer
        return answer["result"]

    def _evaluate(self, expression):
        answer = self._send("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _click_at(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def _type(self, text):
        self._act("key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def _act(self, kind, actions):
        self._send("input.performActions", context=self._tab, actions=[{"type": kind, "id": kind, "actions": actions}])

    def _downloaded(self):
        def whole():
            files = list(self._downloads.iterdir())
            return len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size and files[0]

        file = eventually(whole, "a download")
        # Firefox may have opened it in another tab.
        self._send("browsingContext.activate", context=self._tab)
        return file
