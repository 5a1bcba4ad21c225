// The list of games and its pictures, to show before Python has started: as last seen here, or else as the file was made.
// This is only a copy, so nothing is lost if the browser will not keep it.

const settled = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

async function table(mode, whenNew) {
  const opening = indexedDB.open("pnp-last-seen");
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("answers");
    whenNew?.();
  };
  const database = await settled(opening);
  const answers = database.transaction("answers", mode).objectStore("answers");
  database.close();
  return answers;
}

export class EarlyAnswers {
  #baked;
  #seen;

  /**
   * `baked` has a text for each request, and base 64 for each picture. `carried` tells this file's kit from that of
   * an older file in the same place. A busy browser is waited for until Python has `started`.
   */
  constructor(baked, carried, started) {
    this.#baked = baked;
    const { promise: nothing, resolve: stopWaiting } = Promise.withResolvers();
    const read = table("readonly", stopWaiting).then((answers) => settled(answers.get(location.pathname)));
    started.then(stopWaiting);
    this.#seen = Promise.race([read, nothing]).catch(() => null).then((seen) => (seen && (seen.carried ?? "") === carried ? seen : { carried, texts: {}, pictures: {} }));
  }

  async text(address) {
    const { texts, hasSwitched } = await this.#seen;
    return texts[address] ?? (hasSwitched ? null : this.#baked[address]) ?? null;
  }

  /** Other work has been chosen, whose games are neither those last seen nor perhaps the file's own. */
  async forget() {
    const seen = await this.#seen;
    // An answer that comes before the reload must not be kept.
    this.#seen = new Promise(() => {});
    await keep({ ...seen, hasSwitched: true, texts: {}, pictures: {} });
  }

  /** A `data:` address, if the file was made with this picture. */
  bakedPicture(address) {
    return this.#baked[address] && `data:image/webp;base64,${this.#baked[address]}`;
  }

  async picture(address) {
    return (await this.#seen).pictures[address];
  }

  async remember(address, body) {
    if (!(address in this.#baked)) return;
    const seen = await this.#seen;
    seen.texts[address] = new TextDecoder().decode(body);
    seen.pictures = Object.fromEntries(Object.entries(seen.pictures).filter(([picture]) => isNamed(picture, seen)));
    keep(seen);
  }

  async rememberPicture(address, blob) {
    const seen = await this.#seen;
    if (address in seen.pictures || !isNamed(address, seen)) return;
    seen.pictures[address] = blob;
    keep(seen);
  }
}

const ended = ({ transaction }) => new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
const keep = (seen) => table("readwrite").then((answers) => ended(answers.put(seen, location.pathname))).catch(() => {});
const isNamed = (picture, { texts }) => Object.values(texts).some((text) => text.includes(picture));
