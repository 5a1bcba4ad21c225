// Drawing an SVG file with resvg.

import { library } from "./libraries.js";

// The package's own way to start must be waited for, so this does what it does.
const START = "(code) => (__wbg_finalize_init(new WebAssembly.Instance(code, __wbg_get_imports()), code), initialized = true, Resvg2)";
const resvg = () => library("@resvg/resvg-wasm/index.mjs", "@resvg/resvg-wasm/index_bg.wasm", START);

/** It also runs in a worker of its own, so it names nothing outside itself. */
function draw({ body, code }, svg, fontBuffers) {
  const family = "FiraGO";
  const font = { fontBuffers, defaultFontSize: 16, defaultFontFamily: family, serifFamily: family, sansSerifFamily: family };
  const Resvg = new Function(body)()(code);
  try {
    return new Resvg(svg, { dpi: 96, font }).render().asPng();
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new Error("in the browser, since it has parts far outside its edges or needs too much memory");
  }
}

export const drawSvg = (svg, ...fonts) => draw(resvg(), svg, fonts);

let idle;

/** A filter can take hours, and only a worker can be stopped. */
export function drawSvgApart(seconds, svg, ...fonts) {
  const script = `${draw}; onmessage = ({ data }) => { try { postMessage(draw(...data)) } catch (error) { postMessage(error.message) } }`;
  const worker = idle ?? new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  idle = undefined;
  worker.postMessage([resvg(), svg, fonts.map((font) => font.slice())]);
  return new Promise((resolve, reject) => {
    const stop = (reason) => {
      clearTimeout(timer);
      worker.terminate();
      reject(new Error(reason));
    };
    const timer = setTimeout(stop, 1000 * seconds, `it takes more than ${Math.round(seconds)} seconds`);
    worker.onerror = (event) => stop(event.message ?? "the browser refused to draw it");
    worker.onmessage = ({ data }) => {
      if (!(data instanceof Uint8Array)) return stop(data);
      clearTimeout(timer);
      idle = worker;
      resolve(data);
    };
  });
}
