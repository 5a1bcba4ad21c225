// Starting the compiled libraries from npm, when one is first needed. Python cannot wait, so nothing here does.

let FS;
const prepared = {};
// Each script looks for its own address, and for the sign of a worker.
const SETTING = 'let address = "file:///", importScripts = () => {};';

export const readFrom = (files) => (FS = files);

/** A library's script as a function's body that gives `result`, and its compiled code. */
export function library(script, code, result) {
  if (!prepared[script]) {
    const text = FS.readFile(`/npm/${script}`, { encoding: "utf8" })
      .replaceAll("import.meta.url", "address")
      .replace(/^export (default .*|\{[^}]*\};?|(?=const |function ))/gm, "");
    prepared[script] = { body: `${SETTING}${text}\nreturn ${result};`, code: new WebAssembly.Module(FS.readFile(`/npm/${code}`)) };
  }
  return prepared[script];
}

/** A new instance of what Emscripten built. So a large picture's memory is given back, and a failure leaves nothing. */
export function instance(script, code, factory) {
  const parts = library(script, code, factory);
  parts.make ??= new Function(parts.body)();
  const started = { print() {}, printErr() {} };
  started.instantiateWasm = (imports, receive) => {
    const made = new WebAssembly.Instance(parts.code, imports);
    started.ownMemory = Object.values(made.exports).find((each) => each instanceof WebAssembly.Memory);
    receive(made);
    return made.exports;
  };
  parts.make(started);
  return started;
}
