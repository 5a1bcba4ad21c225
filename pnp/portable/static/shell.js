// Shows the pages at once, starts Python behind them, and tells how far it has got.

import { EarlyAnswers } from "./shell_early.js";
import { showPages } from "./shell_frame.js";
import { Pictures } from "./shell_pictures.js";
import { Requests } from "./shell_requests.js";
import { storeHost, watchStore } from "./shell_store.js";

const byId = (id) => document.getElementById(id);
const { pages, drawings, answers } = JSON.parse(byId("shell-data").textContent);
const requests = new Requests();
const early = new EarlyAnswers(answers);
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
  watchStore(worker);
  worker.addEventListener("error", ({ message }) => fail(message || "The worker could not be started."));
  worker.addEventListener("message", ({ data }) => {
    if ("id" in data) requests.answered(data);
    else if ("failed" in data) fail(data.failed);
    else if ("progress" in data) showProgress(data);
    else if ("ready" in data) {
      isReady = byId("starting").hidden = true;
      requests.start(worker);
    }
  });
}

function showProgress({ progress, of, what }) {
  byId("starting-progress").value = (progress + 1) / (of + 1);
  byId("starting-what").textContent = what ?? "";
}

function fail(details) {
  requests.giveUp();
  pnpCannotStart(details, isReady);
}
