// Drawing an SVG file with resvg.

import { library } from "./libraries.js";

// The package's own way to start must be waited for, so this does what it does.
const START = `(code) => {
  const { memory } = __wbg_finalize_init(new WebAssembly.Instance(code, __wbg_get_imports()), code);
  initialized = true;
  return { Resvg: Resvg2, memory };
}`;
const resvg = () => library("@resvg/resvg-wasm/index.mjs", "@resvg/resvg-wasm/index_bg.wasm", START);

/** A function that draws. It also runs in a worker of its own, so it names nothing outside itself. */
function drawerOf({ body, code }) {
  const [MOST_BYTES_KEPT, family] = [64e6, "FiraGO"];
  // A browser sets gigabytes of addresses aside for each instance, so one serves until it fails or grows large.
  let kept;
  return (svg, fontBuffers) => {
    const font = { fontBuffers, defaultFontSize: 16, defaultFontFamily: family, serifFamily: family, sansSerifFamily: family };
    const started = kept ?? new Function(body)()(code);
    kept = undefined;
    try {
      const drawing = new started.Resvg(svg, { dpi: 96, font });
      const picture = drawing.render();
      const png = picture.asPng();
      for (const each of [picture, drawing]) each.free();
      if (started.memory.buffer.byteLength < MOST_BYTES_KEPT) kept = started;
      return png;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      throw new Error("in the browser, since it has parts far outside its edges or needs too much memory");
    }
  };
}

/** This runs in the worker. It takes the library, and then answers each drawing with a PNG or with a reason. */
function serve(drawerOf) {
  onmessageerror = reportError;
  onmessage = ({ data: parts, ports: [port] }) => {
    const draw = drawerOf(parts);
    port.onmessage = ({ data }) => {
      try {
        port.postMessage(draw(...data));
      } catch (error) {
        port.postMessage(error.message);
      }
    };
  };
}

let drawHere, idle;

export const drawSvg = (svg, ...fonts) => (drawHere ??= drawerOf(resvg()))(svg, fonts);

/** The page starts it: see shell_workers.js. */
function newWorker() {
  const [drawings, control] = [new MessageChannel(), new MessageChannel()];
  postMessage({ script: `(${serve})(${drawerOf})`, first: resvg() }, [drawings.port2, control.port2]);
  return { port: drawings.port1, control: control.port1 };
}

/** A filter can take hours, and only a worker can be stopped. */
export function drawSvgApart(seconds, svg, ...fonts) {
  const worker = idle ?? newWorker();
  idle = undefined;
  worker.port.postMessage([svg, fonts.map((font) => font.slice())]);
  return new Promise((resolve, reject) => {
    const stop = (reason) => {
      clearTimeout(timer);
      // An answer that is on its way must not bring a stopped worker back into use.
      worker.port.onmessage = null;
      worker.port.close();
      worker.control.postMessage("stop");
      reject(new Error(reason));
    };
    const timer = setTimeout(stop, 1000 * seconds, `it takes more than ${Math.round(seconds)} seconds`);
    worker.control.onmessage = () => stop("the browser refused to draw it");
    worker.port.onmessage = ({ data }) => {
      if (!(data instanceof Uint8Array)) return stop(data);
      clearTimeout(timer);
      idle = worker;
      resolve(data);
    };
  });
}
