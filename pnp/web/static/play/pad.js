// The score pad, in type as large as the number of players allows.

import { listed, make } from "../dom.js";
import { NAME_CHARACTERS } from "../limits.js";
import { asked, button, fit, keepingFocus, labelled, onKeys, openDialog, send, setActions, setScreen, setTitle } from "./page.js";

const act = (fields) => send("/pad", { file: asked.file, ...fields }, (pad) => keepingFocus(() => draw(pad)));
const write = (...words) => act({ words });
const undo = () => act({ undo: true });
const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
const fitTotals = () => document.querySelectorAll(".totals").forEach((box) => fit(box, 34, 190));

export function showPad() {
  onKeys({ "Ctrl+z": undo });
  addEventListener("resize", fitTotals);
  document.fonts.ready.then(fitTotals);
  return act({});
}

function draw({ round, lowest_wins, target, players, is_team, told, can_undo, outcome }) {
  setTitle("Score pad", [`Round ${round}`, lowest_wins && "lowest wins", target && `to ${target}`].filter(Boolean).join(" · "));
  const action = (label, onclick, disabled = Boolean(outcome)) => button(label, onclick, { "data-key": label, disabled });
  const endings = is_team ? [["We won", "stop"], ["We lost", "defeat"]] : [["Finish", "stop"]];
  setActions(action("Next round", () => write("round")), action("Add a player", addPlayer), ...endings.map(([label, line]) => action(label, () => write(line))), action("Undo", undo, !can_undo));
  const winners = outcome && (outcome.winners.length ? `${outcome.text} ${listed(outcome.winners)} ${outcome.winners.length > 1 ? "win" : "wins"}!` : outcome.text);
  setScreen("pad",
    make("ul", { class: "totals" }, ...players.map((player, seat) => column(player, seat, outcome, round))),
    make("p", { class: outcome ? "outcome" : "told", role: "status" }, winners || told.map((said) => said.replace(/\.?$/, ".")).join(" ")));
  fitTotals();
}

function column({ name, total, entry, leads }, seat, outcome, round) {
  const key = (label, about, onclick) => button(label, onclick, { "aria-label": `${name}: ${about}`, "data-key": `${seat} ${about}`, disabled: Boolean(outcome) });
  const heading = make("span", {}, leads && make("span", { role: "img", "aria-label": "Leading:" }, "★ "), name);
  heading.style.setProperty("--letters", Math.max(...name.split(" ").map((word) => word.length)));
  return make("li", { class: `panel seat-${seat % 6}${leads ? " leads" : ""}` },
    make("h2", {}, heading),
    make("output", { "aria-label": name }, String(total).replace("-", "−")),
    round > 1 && !outcome && make("p", {}, entry === null ? "–" : `${signed(entry)} this round`),
    make("div", { class: "row" }, key("−1", "one fewer", () => write(name, "-1")), key("+1", "one more", () => write(name, "+1")), key("+…", "add points", () => addPoints(name))));
}

function addPoints(name) {
  const points = make("input", { required: true, maxlength: 20, autocomplete: "off" });
  // Not a number field, which would turn 2,5 into 25.
  const typed = () => points.value.trim().replace("−", "-").replace(/^(?![-+])/, "+");
  const unread = { ok: false, faults: [{ where: "", problem: "That is not a plain number.", remedy: "Type one with no commas, such as 1000, 2.5 or -3." }] };
  openDialog(name, [labelled("Points to add", points)], "Add", () => (typed().includes(",") ? unread : write(name, typed())));
}

function addPlayer() {
  const name = make("input", { required: true, maxlength: NAME_CHARACTERS, autocomplete: "off" });
  openDialog("Add a player", [labelled("Name", name)], "Add", () => write("player", name.value));
}
