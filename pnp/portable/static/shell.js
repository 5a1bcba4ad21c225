// Shows the pages at once, starts Python behind them, and tells how far it has got.

import { byId } from "../static/dom.js";
import { EarlyAnswers } from "./shell_early.js";
import { showPages } from "./shell_frame.js";
import { Pictures } from "./shell_pictures.js";
import { AHEAD_OF_NEED, Requests } from "./shell_requests.js";
import { storeHost, watchStore } from "./shell_store.js";
import { startWorkerFor } from "./shell_workers.js";

const { pages, drawings, answers, carried } = JSON.parse(byId("shell-data").textContent);
const requests = new Requests();
const python = Promise.withResolvers();
const early = new EarlyAnswers(answers, carried, python.promise);
const pictures = new Pictures(drawings, requests, early);
let isReady = false;

showPages(pages, (visit) => ({
  isPortable: true,
  canInterrupt: requests.canInterrupt,
  async request(address, options) {
    const answer = await requests.ofPage(address, options, visit);
    if (answer.status === 200 && options?.method === "GET") early.remember(address, answer.body);
    return answer;
  },
  earlyAnswer: async (address) => (isReady ? null : early.text(address)),
  ...storeHost,
  ...pictures.forPage(visit),
  licences: async () => (await pnpLauncher).licences,
}));
byId("page").addEventListener("visit", () => (byId("starting-words").textContent = "Getting ready. Your page will open by itself."));
start().catch(fail);

async function start() {
  const worker = await (await pnpLauncher).startWorker();
  watchStore(worker, rememberGames, () => early.forget());
  worker.addEventListener("error", ({ message }) => fail(message || "The worker could not be started."));
  worker.addEventListener("message", ({ data, ports }) => {
    if ("id" in data) requests.answered(data);
    else if ("script" in data) startWorkerFor(data, ports);
    else if ("failed" in data) fail(data.failed);
    else if ("progress" in data) showProgress(data);
    else if ("ready" in data) {
      isReady = byId("starting").hidden = true;
      python.resolve();
      requests.start(worker);
    }
  });
}

/** A new game opens at once, and the file may be closed before the first page has listed it. */
function rememberGames() {
  for (const address of ["/api/games", "/api/own-games"]) {
    requests.get(address, AHEAD_OF_NEED, () => true).then(({ status, body }) => status === 200 && early.remember(address, body), () => {});
  }
}

function showProgress({ progress, of, what }) {
  byId("starting-progress").value = (progress + 1) / (of + 1);
  byId("starting-what").textContent = what ?? "";
}

function fail(details) {
  requests.giveUp();
  pnpCannotStart(details, isReady);
}
