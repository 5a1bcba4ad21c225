// The payload, as packing.py packs it and launch_unpacker.js decodes it.

const waiting = {};
const entry = (name) => (waiting[name] ??= Promise.withResolvers());

export const receiveBundles = (port) => (port.onmessage = ({ data }) => entry(data.bundle).resolve(data));

/** A bundle's files, as a Map from each path to its bytes, once it has arrived. It can be taken only once. */
export async function takeBundle(name) {
  const arrived = await entry(name).promise;
  delete waiting[name];
  if (arrived.failed) throw new Error(arrived.failed);
  const bytes = new Uint8Array(arrived.bytes);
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
