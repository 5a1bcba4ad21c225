// Python does one thing at a time, so requests wait here, where the most pressing can go first.

export const [AT_ONCE, IN_VIEW, BEHIND, AHEAD_OF_NEED] = [0, 1, 2, 3];

// By the last word of the address. The layouts' samples come one after another, and would hold up their own pictures.
const RANKS = new Map(Object.entries({ sample: IN_VIEW, gallery: BEHIND, "lean-offer": BEHIND }));
// Bots' games and the check of a whole game pause now and then, for short requests. Two such would wait for each other's locks.
const LONG = { balance: () => true, debrief: ({ bots }) => bots, gallery: ({ only }) => !only };
const takesLong = (url, body) => Object.entries(LONG).some(([end, is]) => url.endsWith(`/${end}`) && body && is(JSON.parse(body)));

export class Requests {
  canInterrupt = "Suspending" in WebAssembly;
  #worker = null;
  #hasFailed = false;
  #waiting = [];
  #sent = new Map();
  #count = 0;

  start(worker) {
    this.#worker = worker;
    this.#sendNext();
  }

  giveUp() {
    this.#hasFailed = true;
    for (const job of [...this.#waiting.splice(0), ...this.#sent.values()]) job.reject(new Error("Python has stopped."));
  }

  /** Once its page has gone, a request is still sent if it may change something. */
  async ofPage(url, { method = "GET", headers = {}, body } = {}, visit) {
    const message = { method, url, headers, body: null };
    if (typeof body === "string") message.body = new TextEncoder().encode(body).buffer;
    else if (body) {
      const form = new Response(body);
      message.headers = { ...Object.fromEntries(form.headers), ...headers };
      message.body = await form.arrayBuffer();
    }
    const [isLong, rank] = [takesLong(url, body), (method === "POST" && RANKS.get(url.split("/").at(-1))) || AT_ONCE];
    const changesNothing = method === "GET" || isLong || rank !== AT_ONCE;
    return this.#add({ message, rank, isLong, isWanted: () => !(visit.isOver && changesNothing) });
  }

  /** Rejects if it is no longer wanted when its turn comes. */
  get(url, rank, isWanted) {
    return this.#add({ message: { method: "GET", url, headers: {}, body: null }, rank, isLong: false, isWanted });
  }

  answered(answer) {
    this.#sent.get(answer.id)?.resolve(answer);
    this.#sent.delete(answer.id);
    // First the page sees the answer, which may lead to something more pressing than what is waiting.
    setTimeout(() => this.#sendNext());
  }

  #add(job) {
    if (this.#hasFailed) return Promise.reject(new Error("Python has stopped."));
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#waiting.push({ ...job, resolve, reject });
    queueMicrotask(() => this.#sendNext());
    return promise;
  }

  #sendNext() {
    const sent = [...this.#sent.values()];
    if (!this.#worker || sent.some(({ isLong }) => !isLong || !this.canInterrupt)) return;
    const { true: wanted = [], false: unwanted = [] } = Object.groupBy(this.#waiting, (job) => job.isWanted());
    for (const job of unwanted) job.reject(new Error("It is no longer wanted."));
    const next = wanted.toSorted((one, other) => one.rank - other.rank).find(({ isLong }) => !(isLong && sent.length));
    this.#waiting = wanted.filter((job) => job !== next);
    if (!next) return;
    const { body } = next.message;
    this.#sent.set(++this.#count, next);
    this.#worker.postMessage({ id: this.#count, ...next.message }, body ? [body] : []);
    this.#sendNext();
  }
}
