// The payload, as packing.py packs it.

const waiting = {};
const entry = (name) => (waiting[name] ??= Promise.withResolvers());

export const receiveBundle = (name, text) => entry(name).resolve(text);

/** A bundle's files, as a Map from each path to its bytes, once it has arrived. It can be taken only once. */
export async function takeBundle(name) {
  const packed = fromBase85(await entry(name).promise);
  delete waiting[name];
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

export function writeFiles(FS, files) {
  let made = "";
  for (const [path, bytes] of files) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree((made = folder));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

export const importBytes = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));

function fromBase85(text) {
  // A last group that is short is filled up with the highest digit.
  const letters = new TextEncoder().encode(`${text}wwww`);
  const digits = Uint8Array.from({ length: 128 }, (_, code) => (code === 120 ? 60 : code) - 35);
  const groups = Math.ceil(text.length / 5);
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0, at = 0; group < groups; group++, at += 5) {
    const high = ((digits[letters[at]] * 85 + digits[letters[at + 1]]) * 85 + digits[letters[at + 2]]) * 85 + digits[letters[at + 3]];
    bytes.setInt32(group * 4, (Math.imul(high, 85) + digits[letters[at + 4]]) | 0);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - groups);
}
