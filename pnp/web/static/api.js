// Asking the editor's own server. Every answer is an object; one that is not `ok` has `faults`.

import { host } from "./host.js";
import { FILE_BYTES, MEGABYTE } from "./limits.js";
import { dismiss, notify } from "./notices.js";

const STOPPED = "The editor is not running. Start it again with pnp edit, and keep this page open: your edits are still here.";

const OTHER_KIT = 421;
let kit = "";

/** From now on, an editor that was started on another kit refuses what this page asks. */
export const stayWithKit = (folder) => (kit = folder);

/** If what is asked for `isFile`, it comes as `bytes`. */
export async function ask(path, body, method = body ? "POST" : "GET", { isFile = false } = {}) {
  const headers = { "X-Pnp-Editor": "1", "X-Pnp-Kit": encodeURIComponent(kit) };
  if (body && !(body instanceof FormData || body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  try {
    const { status, body: bytes } = await host.request(`/api/${path}`, { method, headers, body });
    const answer = isFile && status === 200 ? { bytes } : JSON.parse(new TextDecoder().decode(bytes));
    if (status === OTHER_KIT) {
      notify("stopped", answer.faults[0].problem, { alert: true, lasting: true });
      return refusal("The editor is on another kit.");
    }
    dismiss("stopped");
    return { ...answer, ok: status >= 200 && status < 300, status };
  } catch {
    // The portable file tells of this itself.
    if (!host.isPortable) notify("stopped", document.body.dataset.stopped ?? STOPPED, { alert: true, lasting: true });
    return refusal("The editor did not answer.");
  }
}

/** Shows an earlier answer to each of `paths` at once, if the host is still starting and has them, and then the true ones. */
export async function askAhead(paths, show) {
  const early = await Promise.all(paths.map((path) => host.earlyAnswer(`/api/${path}`)));
  const shown = early.every(Boolean) && early.map((text) => ({ ...JSON.parse(text), ok: true, status: 200 }));
  if (shown) show(...shown);
  const answers = await Promise.all(paths.map((path) => ask(path)));
  // Redrawing between the press of a button and its release would lose the click.
  if (JSON.stringify(answers) !== JSON.stringify(shown)) show(...answers);
}

export async function upload(path, files, fields = {}) {
  // The server would break off such a request, which a browser takes for a lost connection. The form takes room too.
  if (files.reduce((size, file) => size + file.size, 0) > FILE_BYTES - MEGABYTE) {
    return refusal(`That is more than the limit of ${FILE_BYTES / MEGABYTE} MB. Choose smaller or fewer files.`);
  }
  const form = new FormData();
  for (const file of files) form.append("files", file);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return ask(path, form);
}

function refusal(problem) {
  return { ok: false, status: 0, faults: [{ index: null, column: "", where: "", problem, remedy: "", warning: false }] };
}

/** Runs `work` after a pause in the calls, and never twice at once. */
export function afterPause(milliseconds, work) {
  let timer;
  let running = Promise.resolve();
  let waiting = false;
  const start = () => {
    if (waiting) return;
    waiting = true;
    running = running.catch(reportError).then(() => {
      waiting = false;
      return work();
    });
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(start, milliseconds);
  };
}
