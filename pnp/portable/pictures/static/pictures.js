// What ../browser.py calls.

import * as codecs from "./codecs.js";
import * as levels from "./levels.js";
import { readFrom } from "./libraries.js";
import * as packing from "./packing.js";
import * as places from "./places.js";
import * as svg from "./svg.js";

const FUNCTIONS = { ...codecs, ...levels, ...packing, ...places, ...svg };

export function offerPictures(python) {
  readFrom(python.FS);
  python.registerJsModule("_pictures", { call });
}

/** Python's buffers are lent as bytes. Its memory may move when it next runs, so nothing may keep them. */
function call(name, ...given) {
  const buffers = given.map((each) => each?.getBuffer?.("u8"));
  try {
    return FUNCTIONS[name](...given.map((each, at) => buffers[at]?.data ?? each));
  } catch (error) {
    if (error instanceof RangeError) throw new Error("it needs too much memory");
    // A compiled library may throw a mere number.
    throw error instanceof Error ? error : new Error("broken data stream when reading image file");
  } finally {
    for (const buffer of buffers) buffer?.release();
  }
}
