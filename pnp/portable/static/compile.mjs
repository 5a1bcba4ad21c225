// Run by Node.js as the file is made, in a folder with Pyodide: see bytecode.py.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  python.FS.writeFile("given.zip", readFileSync("given.zip"));
  python.runPython(readFileSync("compiler.py", "utf8"));
  writeFileSync("made.zip", python.FS.readFile("made.zip"));
} catch (error) {
  // Left to itself, Node.js would print all of Pyodide's source, which is one line.
  console.error(String(error.message).trim().split("\n").at(-1));
  process.exit(1);
}
