// The balance panel: bots play the rows as they stand, saved or not.

import { ask } from "./api.js";
import { byId, download, faultList, make } from "./dom.js";
import { chosenPaper } from "./print.js";
import { gamePath, state } from "./store.js";

const dialog = byId("balance");

export async function openBalance() {
  const [run, bar, result] = [crypto.randomUUID(), byId("balance-progress"), byId("balance-result")];
  const watching = setInterval(async () => {
    const { done } = await ask(`runs/${run}`);
    if (done) bar.value = done;
  }, 400);
  let stopped = false;
  const stop = () => {
    stopped = true;
    ask(`runs/${run}`, undefined, "DELETE");
  };
  bar.removeAttribute("value");
  result.replaceChildren();
  byId("balance-wait").hidden = false;
  byId("download-balance").hidden = true;
  dialog.addEventListener("close", stop, { once: true });
  dialog.showModal();
  const answer = await ask(gamePath("/balance"), { rows: state.rows, run, paper: chosenPaper() });
  clearInterval(watching);
  if (stopped) return;
  byId("balance-wait").hidden = true;
  if (!answer.ok) return result.append("The bots cannot play this yet:", faultList(answer.faults));
  const words = [answer.headline, ...answer.changes, ...answer.facts, answer.played].join(" ");
  result.append(make("p", { class: "unseen" }, words), make("img", { src: answer.picture, alt: "The same, in charts" }));
  byId("download-balance").hidden = false;
  byId("download-balance").onclick = () => download(answer);
}
