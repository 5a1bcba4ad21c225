// Starting Pyodide from the file's own bytes.

import { importBytes, takeBundle, writeFiles } from "./bundles.js";

// Pyodide asks for its parts by address. This one leads nowhere, and `fetch` answers in its place.
const PLACE = "file:///pyodide/";
// Python's library comes as plain files, since from a zip it would read each module twice.
const EMPTY_ZIP = new TextEncoder().encode("PK\x05\x06".padEnd(22, "\0"));

export async function startPyodide(env) {
  const runtime = await takeBundle("runtime");
  const part = (name) => runtime.get(`/npm/pyodide/${name}`);
  globalThis.fetch = async (address) => {
    const name = String(address).replace(PLACE, "");
    if (name === "python_stdlib.zip") return new Response(EMPTY_ZIP);
    if (!part(name)) throw new TypeError("This file makes no requests.");
    return new Response(part(name), { headers: { "Content-Type": "application/wasm" } });
  };
  // By this Pyodide knows a worker that may be unable to import modules, and refuses it. Ours can.
  globalThis.importScripts = undefined;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importBytes(part(name))));
  const lockFileContents = new TextDecoder().decode(part("pyodide-lock.json"));
  const fsInit = async (FS) => writeFiles(FS, await takeBundle("python"));
  return loadPyodide({ indexURL: PLACE, packageBaseUrl: PLACE, createPyodideModule, lockFileContents, fsInit, env: { ...env, PYTHONPATH: "/lib/standard" } });
}
