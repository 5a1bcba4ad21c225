// The worker: it starts Python, and has it answer the requests that `pnp edit` would.
//
// It takes {id, method, url, headers, body} and answers {id, status, headers, body}, with each body an ArrayBuffer.
// As it starts it tells {progress, of, what}, and then {ready} or {failed}.
// It never starts a worker itself, but asks the page for one with {script, first}.

import { offerPictures } from "../pictures/static/pictures.js";
import { receiveBundles, takeBundle, writeFiles } from "./bundles.js";
import { cbc, ecb } from "../npm/@noble/ciphers/aes.js";
import { startPyodide } from "./pyodide.js";
import * as store from "./store.js";

const STEPS = ["Reading the file", "Unpacking the toolkit", "Opening your work", "Starting the toolkit"];
const step = (progress) => postMessage({ progress, of: STEPS.length, what: STEPS[progress] });

const started = start();
started.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ failed: String(error) }),
);

export function receive({ data }) {
  if (data.bundles) receiveBundles(data.bundles);
  else if (data.store) started.then(() => store.act(data.store));
  else if (data.url) respond(data);
}

async function start() {
  step(0);
  store.prepare();
  const python = await startPyodide({ PNP_SETTINGS: "/settings" });
  python.registerJsModule("browser_aes", { cbc, ecb });
  step(1);
  for (const name of ["libraries", "toolkit", "npm", "late", "work"]) writeFiles(python.FS, await takeBundle(name));
  offerPictures(python);
  step(2);
  await store.restore(python.FS, await takeBundle("kit"));
  step(3);
  const answer = python.pyimport("pnp.portable.inside.start").start();
  await store.startTelling(python.pyimport("pnp.portable.inside.titles").title_of);
  return { python, answer };
}

async function respond({ id, method, url, headers, body }) {
  try {
    const { answer } = await started;
    const asked = [method, url, Object.entries(headers ?? {}), new Uint8Array(body ?? 0)];
    const [status, given, bytes] = await store.withStore(method, url, async () => {
      const result = await (WebAssembly.Suspending ? answer.callPromising(...asked) : answer(...asked));
      const answered = result.toJs();
      result.destroy();
      return answered;
    });
    postMessage({ id, status, headers: Object.fromEntries(given), body: bytes.buffer }, [bytes.buffer]);
  } catch (error) {
    console.error(error);
    // After such an error, as when memory runs out, Python cannot go on.
    if (error?.pyodide_fatal_error) postMessage({ failed: String(error) });
    postMessage({ id, status: 500, headers: {}, body: new ArrayBuffer(0) });
  }
}
