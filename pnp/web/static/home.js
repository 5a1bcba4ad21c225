// Choosing a game, or starting one from a spreadsheet or a list.

import { askAhead, stayWithKit } from "./api.js";
import { askForText } from "./ask-text.js";
import { byId, faultList, make } from "./dom.js";
import { takeFiles } from "./drops.js";
import { host, placeOf } from "./host.js";
import { addressOf, isImporting, resumeImport, startFromText, startImport, startImports } from "./import.js";
import { openKit, showKitPlace } from "./kit-place.js";
import { notify } from "./notices.js";
import { gameActions, listRemoved } from "./own-games.js";
import { recall, remember } from "./remembered.js";

const isKit = (files) => files.length === 1 && /\.zip$/i.test(files[0].name) && !isImporting();

export async function showHome() {
  const chooser = byId("table-files");
  byId("choose-table").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    startImport([...chooser.files]);
    chooser.value = "";
  });
  byId("open-paste").addEventListener("click", askForList);
  takeFiles({
    hint: () => (isImporting() ? "Drop pictures, or another table" : "Drop a spreadsheet, with its pictures"),
    files: (files) => (isKit(files) ? openKit(files[0]) : startImport(files)),
    text: (text) => isImporting() || startFromText(text),
  });
  startImports();
  byId("to-licences").hidden = !host.isPortable;
  byId("home").hidden = false;
  await resumeImport();
  const listed = listGames();
  showKitPlace(listGames);
  await listed;
}

// An early list may lack the user's latest games, and must not look like the whole of their work.
async function listGames() {
  await askAhead(["games", "own-games"], showGames);
  byId("home-looking").hidden = true;
  byId("home-kit").hidden = false;
}

function showGames({ ok, games, kit, made, faults }, mine) {
  if (!ok || !mine.ok) return notify("games", faultList(faults ?? mine.faults), { alert: true });
  stayWithKit(kit);
  const where = made ? `Your kit is in ${placeOf(kit)}.` : `Your first save will make a kit of your own, in ${placeOf(kit)}.`;
  byId("home-kit").textContent = `${where} The original games are never changed.`;
  const covers = (own) => games.filter(({ name }) => mine.own.includes(name) === own).map((game) => cover(game, mine));
  byId("own-games").replaceChildren(...covers(true));
  byId("games").replaceChildren(...covers(false));
  byId("own").hidden = !mine.own.length;
  listRemoved(mine.removed, listGames);
}

function cover(game, mine) {
  const { name, title, tagline, samples } = game;
  // A game with no pieces is only sheets to write on.
  const pictures = samples.length ? samples : ["/static/play/pad.svg"];
  const fan = make("span", { class: samples.length ? "fan" : "fan drawn" }, ...pictures.map((src) => make("img", { src, alt: "" })));
  const link = make("a", { href: addressOf(name) }, fan, make("strong", { dir: "auto" }, title), make("span", {}, tagline));
  return make("li", { "data-game": name }, link, gameActions(game, mine, listGames));
}

function askForList() {
  askForText({
    title: "Paste or type a list",
    label: "A line for each card. Cells copied from a spreadsheet keep their columns.",
    example: "frog - la rana\nnewt - el tritón\nheron - la garza",
    value: recall("list"),
    oninput: ({ target }) => remember("list", target.value),
    lines: 9,
    action: "Continue",
    use: (text) => void startFromText(text),
  });
}
