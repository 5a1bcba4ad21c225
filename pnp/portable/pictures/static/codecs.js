// libjpeg-turbo, libwebp, libavif and LittleCMS.

import { instance } from "./libraries.js";
import { reduce } from "./places.js";

const TURBO = "@cornerstonejs/codec-libjpeg-turbo-8bit/dist/libjpegturbowasm";
const turbo = () => instance(`${TURBO}.js`, `${TURBO}.wasm`, "libjpegturbowasm");
const HALF_COLOUR = 2, NO_COLOUR = 3;
const broken = () => new Error("broken data stream when reading image file");

export function decodeJpeg(file, to, step, scale) {
  const decoder = new (turbo().JPEGDecoder)();
  decoder.getEncodedBuffer(file.length).set(file);
  decoder.decode();
  const { width, height, componentCount } = decoder.getFrameInfo(), pixels = decoder.getDecodedBuffer();
  if (componentCount !== step) throw broken();
  if (scale > 1) reduce(pixels, width, height, step, to, scale, scale);
  else to.set(pixels);
}

export function encodeJpeg(from, width, height, step, quality) {
  const encoder = new (turbo().JPEGEncoder)();
  encoder.getDecodedBuffer({ width, height, bitsPerSample: 8, componentCount: step, isSigned: false }).set(from);
  encoder.setQuality(quality);
  encoder.setProgressive(0);
  encoder.setSubSampling(step === 1 ? NO_COLOUR : HALF_COLOUR);
  encoder.encode();
  return encoder.getEncodedBuffer();
}

export const decodeWebp = (file, to) => decodeWith("@jsquash/webp/codec/dec/webp_dec", to, file);
export const decodeAvif = (file, to) => decodeWith("@jsquash/avif/codec/dec/avif_dec", to, file, 8);

function decodeWith(path, to, ...given) {
  const picture = instance(`${path}.js`, `${path}.wasm`, "Module").decode(...given);
  if (picture?.data.length !== to.length) throw broken();
  to.set(picture.data);
}

const AT_ONCE = 65536;

/** Each profile is an ICC file, "sRGB" or "LAB". */
export function transformColours(from, fromStep, to, toStep, old, oldLayout, wanted, layout, intent, flags) {
  const lcms = instance("lcms-wasm/dist/lcms.js", "lcms-wasm/dist/lcms.wasm", "instantiate");
  const memory = () => new Uint8Array(lcms.ownMemory.buffer);
  const opened = (profile) => {
    if (profile === "sRGB") return lcms._cmsCreate_sRGBProfile();
    if (profile === "LAB") return lcms._cmsCreateLab4Profile(0);
    const place = lcms._malloc(profile.length);
    if (place) memory().set(profile, place);
    return place && lcms._cmsOpenProfileFromMem(place, profile.length);
  };
  const [first, second] = [opened(old), opened(wanted)];
  const transform = first && second && lcms._cmsCreateTransform(first, oldLayout, second, layout, intent, flags);
  if (!transform) throw new Error("cannot build transform");
  const [given, made] = [lcms._malloc(4 * AT_ONCE), lcms._malloc(4 * AT_ONCE)];
  // LittleCMS leaves alpha as it finds it.
  memory().fill(255, made, made + 4 * AT_ONCE);
  for (let start = 0; start < from.length / fromStep; start += AT_ONCE) {
    const part = from.subarray(start * fromStep, (start + AT_ONCE) * fromStep), count = part.length / fromStep;
    memory().set(part, given);
    lcms._cmsDoTransform(transform, given, made, count);
    to.set(memory().subarray(made, made + count * toStep), start * toStep);
  }
}
