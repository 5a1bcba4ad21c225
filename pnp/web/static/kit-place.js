// The home page's corner for the whole kit: its zip, opening another, the kits that were replaced, and added fonts.

import { offerFonts } from "./added-fonts.js";
import { ask } from "./api.js";
import { byId, counted, dateAndTime, faultList, listed, make } from "./dom.js";
import { chooseFiles, showDialog } from "./kit-dialog.js";
import { offerDownload } from "./kit-download.js";
import { MEGABYTE, ZIP_BYTES } from "./limits.js";
import { dismiss, notify } from "./notices.js";

// A zip can be a little larger than what it holds.
const MOST_BYTES = ZIP_BYTES + 10 * MEGABYTE;
const earlierKits = make("details", { id: "earlier-kits", hidden: true });
const named = (games) => (games.length ? listed(games) : "no game");
let listGames;

/** `refresh` lists the games again. */
export function showKitPlace(refresh) {
  listGames = refresh;
  const choose = async () => (await chooseFiles({ accept: ".zip" })).forEach((file) => openKit(file));
  const buttons = { "Download the kit": offerDownload, "Open a kit": choose, "Add a font": offerFonts };
  const row = Object.entries(buttons).map(([label, onclick]) => make("button", { onclick }, label));
  const about = make("p", {}, "Your kit is all the games that you have made or changed. It travels as one zip.");
  byId("kit-place").replaceChildren(make("div", { class: "row" }, about, ...row), earlierKits);
  byId("kit-place").hidden = false;
  listEarlier();
}

export async function openKit(file, mayReplace = false) {
  if (file.size > MOST_BYTES) return notify("kit", `${file.name} is larger than the limit of ${ZIP_BYTES / MEGABYTE} MB for a zip.`, { alert: true });
  notify("kit", `Opening ${file.name}…`, { lasting: true });
  const answer = await ask(`kit/open?name=${encodeURIComponent(file.name)}${mayReplace ? "&replace" : ""}`, file);
  if (!answer.ok) return notify("kit", ["The kit was not opened. Yours is as it was.", faultList(answer.faults)], { alert: true });
  if (answer.would_replace) return askFirst(file, answer);
  const extras = [answer.records && `${counted(answer.records, "record")} of play`, answer.fonts && counted(answer.fonts, "font")].filter(Boolean);
  await changed(`${file.name} is open${extras.length ? `, and brought ${named(extras)}` : ""}.`, answer.earlier);
}

function askFirst(file, { would_replace: leaving, games, brings }) {
  dismiss("kit");
  const files = leaving.filter((name) => !name.startsWith("."));
  const content = [
    make("p", {}, "It has ", make("b", {}, named(brings)), ". It will take the place of your kit, which has ", make("b", {}, named(games)), "."),
    make("p", { class: "soft" }, `Your kit${files.length ? ` (${files.join(", ")})` : ""} is kept under “Earlier kits”, and you can bring it back.`),
  ];
  showDialog(`Open ${file.name}?`, content, { "Open it in place of mine": () => void openKit(file, true) });
}

async function changed(told, earlier) {
  await Promise.all([listGames(), listEarlier()]);
  if (earlier) notify("kit", `${told} The kit that it replaced is kept under “Earlier kits”.`, { actions: { Undo: () => bringBack(earlier) } });
  else notify("kit", told);
}

async function bringBack({ id, games }) {
  dismiss("kit");
  const answer = await ask(`kit/earlier/${id}`, {});
  if (answer.ok) await changed(`Your kit with ${named(games)} is back.`, answer.earlier);
  else notify("kit", faultList(answer.faults), { alert: true });
}

function askToDelete({ id, games }) {
  const remove = async () => (await ask(`kit/earlier/${id}`, undefined, "DELETE")).faults ?? void listEarlier();
  showDialog("Delete this earlier kit?", [make("p", {}, `It has ${named(games)}. This cannot be undone.`)], { "Delete it": remove });
}

async function listEarlier() {
  const { earlier = [] } = await ask("kit/earlier");
  const item = (kit) => {
    const button = (label, act) => make("button", { "aria-label": `${label}: ${named(kit.games)}`, onclick: (event) => event.detail > 1 || act(kit) }, label);
    const about = make("span", {}, make("b", {}, `With ${named(kit.games)}`), ` · replaced by ${kit.gave_way_to}${kit.when && ` · ${dateAndTime(kit.when)}`}`);
    return make("li", { class: "row" }, about, button("Bring back", bringBack), button("Delete", askToDelete));
  };
  earlierKits.hidden = !earlier.length;
  earlierKits.replaceChildren(make("summary", {}, `Earlier kits (${earlier.length})`), make("ul", {}, ...earlier.map(item)));
}
