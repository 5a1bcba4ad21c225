// Choosing a game, or starting one from a spreadsheet.

import { ask, upload } from "./api.js";
import { byId, capitalised, faultList, make } from "./dom.js";
import { dismiss, notify } from "./notices.js";

const addressOf = (game) => `/?game=${encodeURIComponent(game)}`;

export async function showHome() {
  const chooser = byId("table-files");
  byId("choose-table").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => startDeck(chooser));
  const { ok, games, layouts, kit, made, faults } = await ask("games");
  if (!ok) return notify("games", faultList(faults), { alert: true });
  const where = made ? `Your kit is in ${kit}.` : `Your first save will make a kit of your own, in ${kit}.`;
  byId("home-kit").textContent = `${where} The shipped games are never changed.`;
  byId("start").before(...games.map(cover));
  offerLayouts(layouts);
  byId("home").hidden = false;
}

function offerLayouts(layouts) {
  const [choice, about] = [byId("layout"), byId("layout-about")];
  const automatic = about.textContent;
  choice.append(...layouts.map(({ name }) => make("option", { value: name }, capitalised(name))));
  choice.addEventListener("change", () => {
    about.textContent = layouts.find(({ name }) => name === choice.value)?.about ?? automatic;
  });
}

function cover({ name, title, tagline, samples }) {
  const fan = make("span", { class: "fan" }, ...samples.map((src) => make("img", { src, alt: "" })));
  return make("li", {}, make("a", { href: addressOf(name) }, fan, make("strong", {}, title), make("span", {}, tagline)));
}

async function startDeck(chooser) {
  const files = [...chooser.files];
  chooser.value = "";
  if (!files.length) return;
  dismiss("import");
  const answer = await upload("games", files, { layout: byId("layout").value });
  if (!answer.ok) return notify("import", ["No deck was made.", faultList(answer.faults)], { alert: true });
  sessionStorage.setItem("welcome", `Your deck is now in your kit, in ${answer.kit}. ${answer.summary}`);
  sessionStorage.setItem("import-warnings", JSON.stringify(answer.warnings));
  location.assign(addressOf(answer.game));
}

/** What the last page left to be said on this one. */
export function welcome() {
  const message = sessionStorage.getItem("welcome");
  const warnings = JSON.parse(sessionStorage.getItem("import-warnings") ?? "[]");
  sessionStorage.removeItem("welcome");
  sessionStorage.removeItem("import-warnings");
  if (message) notify("welcome", warnings.length ? [message, faultList(warnings)] : message);
}
