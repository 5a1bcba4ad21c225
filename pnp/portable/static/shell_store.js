// The warning under every page: where the work lives, and when it is not being kept. store.js tells how things stand.

import { byId, dateAndTime, listed, make } from "../static/dom.js";

const WHERE = "Your work is kept only in this browser, on this computer.";
const RISKS = "Clearing its data, a private window or a school profile that resets will lose it.";
const PROBLEMS = {
  full: ["This browser has no room left.", "Free some disk space, or remove an earlier kit or an added font."],
  refused: ["This browser refuses to keep anything, as in some private windows.", "Use an ordinary window, or allow it to keep site data."],
  later: ["A newer version of this file has kept work in this browser.", "That work is untouched: open the newer file to go on with it."],
  overtaken: ["Another tab has changed the same work meanwhile.", "Reload to see that tab’s work."],
};
const AREAS = { kit: "games", records: "records of play", settings: "printer settings", fonts: "added fonts" };

let state = { kit: "kit", kits: [], unkept: [] };
let worker = null;
// The changes in memory are in a zip, so that closing loses nothing.
let isRescued = false;
// The worker may be drawing cards, and takes a choice of work only after that.
let isSwitching = false;

const act = (name, value) => worker.postMessage({ store: { name, value } });
const button = (label, onclick) => make("button", { onclick }, label);
const gamesOf = ({ kit, kits }) => JSON.stringify(kits.find(({ name }) => name === kit)?.games ?? []);

const strip = make("aside", { id: "store", "aria-label": "Where your work is kept", "aria-live": "polite" });
const dialog = make("dialog", { id: "store-kits", "aria-label": "Work in this browser" });
byId("above-store").after(strip, dialog);
show();
addEventListener("beforeunload", (event) => state.unkept.length && !isRescued && event.preventDefault());

/** The store's part of what pnp/web/static/host.js asks for. */
export const storeHost = {
  isKept: () => !state.problem || state.unkept.join() === "fonts",
  kitName: () => state.kit.slice("kit".length),
  noteDownloaded(along) {
    isRescued = state.unkept.every((area) => area !== "records" || along.records);
    act("downloaded", along);
  },
};

export function watchStore(started, whenGamesChange, beforeOtherWork) {
  worker = started;
  worker.addEventListener("message", ({ data: { store: told } }) => {
    if (!told) return;
    if (told.reload) return beforeOtherWork().then(reloadAtHome);
    if (told.refused) return tellRefusal();
    // A page that fills the screen would hide the warning.
    if (told.problem && !state.problem && document.fullscreenElement) document.exitFullscreen();
    if (told.failures !== state.failures) isRescued = false;
    if (state.ownKit && gamesOf(told) !== gamesOf(state)) whenGamesChange();
    state = told;
    show();
  });
}

function choose(kit) {
  isSwitching = true;
  dialog.close();
  show();
  act("choose", kit.name);
}

function tellRefusal() {
  isSwitching = false;
  show();
  alert("This browser would not keep that choice. Nothing was changed.");
}

function reloadAtHome() {
  history.replaceState(null, "", "#/");
  location.reload();
}

function download() {
  const page = document.querySelector("#page iframe").contentWindow;
  if (page.dispatchEvent(new Event("download-kit", { cancelable: true }))) location.hash = "#/";
}

function show() {
  if (isSwitching) return strip.replaceChildren(make("div", { class: "offer" }, make("b", {}, "Opening that work…")));
  const others = state.kits.filter(({ name }) => name !== state.kit);
  const isNew = others.length === state.kits.length;
  const hasChoice = others.length > 0 || (state.ownKit && state.kit !== state.ownKit);
  const focused = strip.contains(document.activeElement) && document.activeElement.textContent;
  strip.replaceChildren(...(isNew && others.length && state.mayOffer ? [offer(others[0])] : []), state.problem ? trouble() : warning(hasChoice));
  [...strip.querySelectorAll("button")].find(({ textContent }) => textContent === focused)?.focus();
  listKits();
}

function warning(hasChoice) {
  const isChanged = state.kits.some(({ name, changed }) => name === state.kit && changed > state.downloaded);
  const lacksRecords = state.downloaded && state.hasUncopiedRecords;
  const lacks = [isChanged && ", and changed since", lacksRecords && ". Your latest scores are in no copy"].filter(Boolean).join("");
  const last = state.downloaded ? `Kit downloaded ${dateAndTime(state.downloaded)}${lacks}.` : "No copy of your kit yet.";
  const words = make("p", {}, make("b", {}, WHERE), ` ${RISKS} `, state.ownKit && make(lacks ? "mark" : "span", {}, last));
  return make("div", {}, words, hasChoice && button("Work in this browser", () => dialog.showModal()), button("Download the kit", download));
}

function trouble() {
  const [problem, remedy] = PROBLEMS[state.problem];
  const lost = state.unkept.length ? `Your latest changes to ${listed(state.unkept.map((area) => AREAS[area]))} are` : "Whatever you save is";
  const words = make("p", { role: "alert" }, make("b", {}, `${problem} ${lost} only in this tab.`), ` You can go on working, but download the kit before you close it. ${remedy}`);
  return make("div", { class: "alert" }, words, button("Try again", () => act("tryAgain")), button("Download the kit", download));
}

function described({ games, changed }) {
  return `${games.length ? listed(games) : "your changes to the shipped games"}, last changed ${dateAndTime(changed)}`;
}

function offer(kit) {
  const words = make("p", {}, make("b", {}, "Your work from another copy of this file is still here"), ` (${described(kit)}). This copy starts from its own games.`);
  return make("div", { class: "offer" }, words, button("Go on with that work", () => choose(kit)), button("Stay with these", () => act("declineOffer")));
}

function listKits() {
  const item = (kit) => {
    const words = [kit.name === state.ownKit ? "This file’s own games" : "From another copy", kit.changed && described(kit)];
    const forget = () => confirm(`Delete this work (${described(kit)})? This cannot be undone.`) && act("forget", kit.name);
    const choices = [button("Work on this", () => choose(kit)), kit.changed && button("Delete", forget)];
    return make("li", {}, make("span", {}, words.filter(Boolean).join(": ")), ...(kit.name === state.kit ? [make("b", {}, "Open now")] : choices));
  };
  const unchanged = state.kits.some(({ name }) => name === state.ownKit) ? [] : [{ name: state.ownKit }];
  dialog.replaceChildren(
    make("h2", {}, "Work in this browser"),
    make("p", {}, "Copies of this file that came with different games each keep their own work. Going from one to another loses nothing."),
    make("ul", {}, ...[...unchanged, ...state.kits].map(item)),
    button("Close", () => dialog.close()),
  );
}
