// The payload, as bundles.py packs it.

const waiting = {};
const entry = (name) => (waiting[name] ??= Promise.withResolvers());

export const receiveBundle = (name, text) => entry(name).resolve(text);

/** A bundle's files, as a Map from each path to its bytes, once it has arrived. It can be taken only once. */
export async function takeBundle(name) {
  const packed = fromBase64(await entry(name).promise);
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

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
