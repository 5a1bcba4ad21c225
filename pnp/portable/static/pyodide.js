// Starting Pyodide from the file's own bytes.

import { importBytes, takeBundle } from "./bundles.js";

// Pyodide asks for its parts by address. This one leads nowhere, and `fetch` answers in its place.
const PLACE = "file:///pyodide/";

export async function startPyodide(env) {
  const [runtime, library] = [await takeBundle("runtime"), takeBundle("python")];
  const part = (name) => runtime.get(`/npm/pyodide/${name}`);
  globalThis.fetch = async (address) => {
    const name = String(address).replace(PLACE, "");
    if (name === "python_stdlib.zip") return new Response((await library).get("/python.zip"));
    if (!part(name)) throw new TypeError("This file makes no requests.");
    return new Response(part(name), { headers: { "Content-Type": "application/wasm" } });
  };
  // By this Pyodide knows a worker that may be unable to import modules, and refuses it. Ours can.
  globalThis.importScripts = undefined;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importBytes(part(name))));
  const lockFileContents = new TextDecoder().decode(part("pyodide-lock.json"));
  return loadPyodide({ indexURL: PLACE, packageBaseUrl: PLACE, createPyodideModule, lockFileContents, env });
}
