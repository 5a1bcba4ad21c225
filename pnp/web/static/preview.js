// The chosen card as it prints, and the switches that say how to show it.

import { afterPause, ask } from "./api.js";
import { byId, make } from "./dom.js";
import { showPicture } from "./host.js";
import { keyOf, nameOf } from "./rows.js";
import { gamePath, on, selected, state, tell } from "./store.js";

const languageNames = new Intl.DisplayNames(["en"], { type: "language" });

export function languageName(code) {
  try {
    return languageNames.of(code);
  } catch {
    return code;
  }
}

export function startPreview() {
  const soon = afterPause(10, draw);
  on("rows selection view game", soon);
  new ResizeObserver(afterPause(300, soon)).observe(byId("stage"));
  on("game", listLanguages);
  byId("preview-pane").addEventListener("change", switchView);
}

async function draw() {
  const { rows, index, view } = state;
  if (!rows.length) return;
  const asked = { rows, index, ...view, pixels: Math.ceil(byId("stage").clientHeight * devicePixelRatio) };
  const { ok, status, picture, size, second, faults } = await ask(gamePath("/preview"), asked);
  // While typing goes on, a picture that is a letter behind is still worth showing.
  if (!status || keyOf(rows[index]) !== keyOf(selected())) return;
  const name = nameOf(rows[index]);
  showFace(byId("preview"), { picture, size }, `${name}, as it will print`);
  showFace(byId("second-preview"), second ?? {}, second?.is_back ? `The back of ${name}` : `The other piece that shows ${name}`);
  byId("stage").className = !second ? "" : `${second.size}` === `${size}` ? "two alike" : "two";
  byId("no-preview").hidden = Boolean(picture);
  byId("measure").textContent = size ? measure(size, second) : "";
  const row = selected();
  const before = state.drawn.get(row);
  // The check of the whole game knows of faults that one card's picture cannot show.
  if (before?.isWhole && before.row === row) return;
  state.drawn.set(row, ok ? { ...before, picture: before?.picture ?? picture, size, faults } : { ...before, faults });
  tell("drawn");
}

function showFace(image, { picture, size }, words) {
  image.hidden = !picture;
  if (!picture) return;
  showPicture(image, picture);
  image.alt = words;
  image.style.setProperty("--shape", size[0] / size[1]);
}

function measure(size, second) {
  const inWords = (sides) => `${sides.map((side) => +side.toFixed(1)).join(" × ")} mm`;
  const sizes = [...new Set([size, second?.size ?? size].map(inWords))].join(" and ");
  return `${!second ? "Prints" : second.is_back ? "Front and back print" : "Two pieces, which print"} at ${sizes}`;
}

function listLanguages() {
  const codes = [...new Set([...state.game.languages, state.view.lang])];
  byId("language").replaceChildren(...codes.map((code) => make("option", { value: code }, languageName(code))));
  byId("language").value = state.view.lang;
}

function switchView() {
  const sight = byId("sights").querySelector(":checked").value;
  byId("blindness").hidden = sight !== "blind";
  state.view = { sight: sight === "blind" ? byId("blindness").value : sight, lang: byId("language").value };
  tell("view");
}
