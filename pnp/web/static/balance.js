// The balance panel: bots play the rows as they stand, saved or not.

import { ask } from "./api.js";
import { report } from "./balance_report.js";
import { byId, counted, download, faultList, make } from "./dom.js";
import { host } from "./host.js";
import { chosenPaper } from "./print.js";
import { gamePath, state } from "./store.js";

// Four times the games halve the margin of chance.
const MORE = 4;
const WAITING = "The computer is playing this game many times, to see how long it lasts and whether it is fair.";

const [dialog, result, bar, players, more] = ["balance", "balance-result", "balance-progress", "balance-players", "more-games"].map(byId);
const count = byId("balance-count");
let run = "";
let shown = null;

dialog.addEventListener("close", stop);
addEventListener("pagehide", stop);
byId("stop-balance").addEventListener("click", stop);
byId("download-balance").addEventListener("click", () => download(shown));
more.addEventListener("click", () => play({ games: moreGames(), players: shown.players }));
players.addEventListener("change", () => play({ games: shown.games, players: Number(players.value) }));

const moreGames = () => Math.min(shown.games * MORE, shown.most_games);

export function openBalance() {
  shown = null;
  result.replaceChildren(make("section", { class: "wide" }, WAITING, host.canInterrupt && " Close this panel to stop it."));
  dialog.showModal();
  play({});
}

function stop() {
  if (run) ask(`runs/${run}`, undefined, "DELETE");
  run = "";
  showButtons();
}

/** The last report stays until the next is ready. */
async function play(asked) {
  const mine = (run = crypto.randomUUID());
  let first = null;
  count.textContent = host.canInterrupt ? "Starting…" : "This browser can neither count the games nor stop them. It may take a minute.";
  let isAsking = false;
  const watching = setInterval(async () => {
    // On a slow computer the questions would pile up in front of Stop.
    if (isAsking) return;
    isAsking = true;
    const { done, played, games } = await ask(`runs/${mine}`);
    isAsking = false;
    if (done && run === mine) {
      bar.value = done;
      // The first games are slow, while the other cores start.
      if (done >= 0.02) first ??= { played, at: performance.now() };
      count.textContent = `${played.toLocaleString("en")} of ${counted(games, "game")}${timeLeft(first, played, games)}`;
    }
    // It was stopped before it had begun.
    if (done !== null && run !== mine) ask(`runs/${mine}`, undefined, "DELETE");
  }, 400);
  bar.removeAttribute("value");
  showButtons();
  result.focus();
  const answer = await ask(gamePath("/balance"), { rows: state.rows, run: mine, paper: chosenPaper(), ...asked });
  clearInterval(watching);
  if (run !== mine) return;
  run = "";
  shown = answer.ok ? answer : shown;
  const refusal = () => make("section", { class: "wide", role: "alert" }, "The bots cannot play this yet:", faultList(answer.faults));
  result.replaceChildren(...(answer.ok ? report(answer) : [refusal()]));
  result.scrollTop = 0;
  showButtons();
}

/** By the pace since the `first` count, once there has been time to tell. */
function timeLeft(first, played, games) {
  if (!first) return "";
  const spent = (performance.now() - first.at) / 1000;
  if (played === games) return ". Drawing the charts…";
  if (spent < 3 || played === first.played) return "";
  const seconds = (spent * (games - played)) / (played - first.played);
  return `, about ${seconds > 90 ? counted(Math.round(seconds / 60), "minute") : counted(Math.ceil(seconds / 5) * 5, "second")} left`;
}

function showButtons() {
  byId("balance-wait").hidden = !run;
  byId("stop-balance").hidden = !run || !shown || !host.canInterrupt;
  for (const each of [players.parentElement, more, byId("download-balance")]) each.hidden = Boolean(run) || !shown;
  if (!shown) return;
  const [least, most] = shown.seats;
  const counts = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  players.replaceChildren(...counts.map((count) => make("option", { selected: count === shown.players }, String(count))));
  players.parentElement.hidden ||= least === most;
  more.hidden ||= shown.games >= shown.most_games;
  more.textContent = `Play ${counted(moreGames(), "game")}${shown.compared ? " of each" : ""}`;
}
