// Choosing a game, what to do with it, or something that was saved.

import { ask, askAhead } from "../api.js";
import { byId, faultList, make } from "../dom.js";
import { host, placeOf } from "../host.js";
import { addressOf, asked, button, send, setActions, setScreen, setTitle } from "./page.js";

const WAYS = [
  ["round", "Show a round", "Play by pointing, against each other or a bot.", (game) => game.refereed],
  ["dispute", "Settle a dispute", "Put down the pieces in question, and ask.", (game) => game.refereed],
  ["class", "The class", "Every table’s result, a timer and the debrief’s chart.", () => true],
  ["caller", "The caller", "One deck, spinner or die for the whole room.", (game) => game.called],
];
const KINDS = { round: "Game", class: "Class sheet", pad: "Score pad" };

export const showMenu = () => send("", undefined, ({ games, lists, saved, folder }) => {
  setTitle("What goes on the screen?");
  const pad = tile({ show: "pad" }, "Score pad", "Keep the score of any game, in large type.", drawing("pad"));
  const covers = games.map(({ name, title, tagline }) => tile({ game: name }, title, tagline, fan(name)));
  const calls = lists.map((list) => make("li", {}, make("a", { href: addressOf({ list }) }, list)));
  setActions(toSaved(saved), make("a", { class: "brand", href: "/" }, "Make and print"));
  setScreen("menu",
    make("ul", { class: "tiles" }, ...covers, pad),
    make("h2", {}, "Call a list of your own"),
    calls.length ? make("ul", { class: "lists" }, ...calls) : make("p", {}, howToCall(folder)),
    ...savedList(saved, games, folder));
  fillFans();
});

export const showGame = () => send("", undefined, ({ games, saved, folder }) => {
  const game = games.find(({ name }) => name === asked.game);
  if (!game) return host.replace("/play");
  setTitle(game.title);
  const own = saved.filter((each) => each.game === game.name);
  setActions(toSaved(own));
  const ways = WAYS.filter(([, , , suits]) => suits(game));
  setScreen("menu",
    make("div", { class: "cover" }, fan(game.name), make("div", {}, make("h2", {}, game.title), make("p", {}, game.tagline))),
    game.faults.length > 0 && faultList(game.faults),
    make("ul", { class: "tiles ways" }, ...ways.map(([show, title, about]) => tile({ game: game.name, show }, title, about, drawing(show)))),
    ...savedList(own, games, folder));
  fillFans();
  // Drawn now, so that they are ready by the time the players are named.
  if (game.refereed) ask("play/pictures", { game: game.name });
});

const howToCall = (folder) => host.isPortable
  ? "For a quiz or bingo, make a game of its spreadsheet under “Make and print”. Then choose that game here, and “The caller”."
  : `For a quiz or bingo, put its spreadsheet in ${folder}, and reload.`;

const fan = (game) => make("span", { class: "fan", "data-game": game });

const drawing = (name) => make("span", { class: "fan drawn" }, make("img", { src: `/static/play/${name}.svg`, alt: "" }));

function tile(fields, title, about, picture) {
  return make("li", {}, make("a", { href: addressOf(fields) }, picture, make("strong", {}, title), make("span", {}, about)));
}

const fillFans = () => askAhead(["games"], ({ games = [] }) => {
  document.querySelectorAll(".fan[data-game]").forEach((place) => {
    const { samples = [] } = games.find(({ name }) => name === place.dataset.game) ?? {};
    place.replaceChildren(...samples.map((src) => make("img", { src, alt: "" })));
  });
});

/** The list lies under the tiles, which fill a laptop's screen. */
const toSaved = (saved) => saved.length > 0 && button(`Saved (${saved.length})`, () => {
  byId("saved").focus({ preventScroll: true });
  byId("saved").scrollIntoView();
});

function savedList(saved, games, folder) {
  const rows = saved.map(({ file, game, players, when, ...entry }) => {
    const { title, refereed } = games.find(({ name }) => name === game) ?? {};
    const kind = entry.kind === "round" && title && !refereed ? "pad" : entry.kind;
    const link = (show, label) => make("a", { href: addressOf({ ...(title && { game }), show, file }) }, label);
    const noun = file.startsWith(`${game}-dispute-`) ? "Dispute" : KINDS[kind];
    const what = make("span", {}, make("b", {}, title ? `${title}: ${noun.toLowerCase()}` : noun), ` ${players.join(", ")}`);
    return make("li", { title: file }, what, make("time", {}, when), kind === "round" && link("watch", "Step through"), link(kind, "Go on"));
  });
  return rows.length ? [make("h2", { id: "saved", tabindex: -1 }, "Saved"), make("p", {}, `In ${placeOf(folder)}`), make("ul", { class: "saved" }, ...rows)] : [];
}
