// Decoding the bundles of packing.py. It has a worker of its own, so that Python starts meanwhile.

/** It takes a port, and then each {bundle, text}. To the port it sends {bundle, bytes}, or {bundle, failed}. */
function unpackBundles() {
  let turns = Promise.resolve();
  onmessage = ({ ports: [port] }) => {
    onmessage = ({ data: { bundle, text } }) => {
      turns = turns
        .then(() => unzipped(fromBase85(text)))
        .then((bytes) => port.postMessage({ bundle, bytes }, [bytes]))
        .catch((error) => port.postMessage({ bundle, failed: String(error) }));
    };
  };

  // A blob would go by way of another process.
  const unzipped = (bytes) => new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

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
}
