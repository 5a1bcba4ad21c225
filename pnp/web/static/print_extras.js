// The print panel's two side errands: calibrating the printer, and exporting pictures.

import { ask } from "./api.js";
import { askForText } from "./ask-text.js";
import { capitalised, counted, download, faultList, make } from "./dom.js";
import { host } from "./host.js";
import { languageName } from "./preview.js";
import { chosen } from "./print_choices.js";
import { gamePath, state } from "./store.js";

const EXPORTS = {
  png: ["Pictures", "A PNG file of every face, for slides and worksheets."],
  tts: ["Tabletop Simulator", "The cards, board and other pieces, to play on a screen."],
  gamecrafter: ["The Game Crafter", "Poker cards, with the bleed that this printing service asks for."],
  mpc: ["MakePlayingCards", "Poker cards, with the bleed that this printing service asks for."],
};

const readings = make("div", { role: "status" });
const sheetNote = make("span");
const sideways = make("input", { type: "checkbox", onchange: showReadings });
const [x, y] = [0, 1].map(() => make("input", { size: 5, placeholder: "0", autocomplete: "off" }));

export const printerPanel = make(
  "div",
  { class: "sheet-of-text" },
  make("p", {}, `Most printers put the back of a sheet a little beside its front. Measure that once, and every later print ${host.isPortable ? "from this browser" : "on this computer"} allows for it.`),
  make(
    "ol",
    { class: "steps" },
    make("li", {}, make("p", {}, "Print the test sheet two-sided, at actual size. ", sheetNote), make("button", { onclick: takeSheet }, "Download the test sheet")),
    make("li", {}, make("p", {}, "Hold it up to a window, and read where the cross meets each scale.")),
    make(
      "li",
      {},
      make("p", {}, "Type both readings, in millimetres."),
      make(
        "form",
        { class: "row", onsubmit: saveReadings },
        make("label", { class: "inline" }, "X ", x),
        make("label", { class: "inline" }, "Y ", y),
        make("button", { class: "primary" }, "Save the readings"),
      ),
    ),
  ),
  make("label", { class: "inline" }, sideways, " For sheets that lie on their side, as on A3"),
  readings,
);

export async function showReadings() {
  const { paper, flip } = chosen();
  sheetNote.textContent = `It is for ${capitalised(paper)}, flipped on the ${flip} edge.`;
  tellReadings(await ask("printer"));
}

function tellReadings(answer, lead = "") {
  if (!answer.ok) return readings.replaceChildren(faultList(answer.faults));
  const which = sideways.checked ? "sideways" : "upright";
  const [right, down] = answer[which];
  [x.value, y.value] = [right || "", down || ""];
  const moved = `Backs are moved ${Math.abs(right)} mm ${right < 0 ? "left" : "right"} and ${Math.abs(down)} mm ${down < 0 ? "up" : "down"}. Save 0 and 0 to stop that.`;
  const told = answer.lost.length ? "The saved readings cannot be read. Saving new ones repairs that." : right || down ? moved : "Backs are not moved.";
  readings.replaceChildren(make("p", { class: "callout" }, lead + told));
}

async function takeSheet() {
  const { paper, flip } = chosen();
  const made = await ask("printer/sheet", { paper, flip, sideways: sideways.checked });
  if (made.ok) download(made);
  else readings.replaceChildren(faultList(made.faults));
}

async function saveReadings(event) {
  event.preventDefault();
  tellReadings(await ask("printer", { x: x.value, y: y.value, sideways: sideways.checked }), "Saved. ");
}

const exported = make("div", { role: "status" });
let exporting = false;

export const exportsPanel = make(
  "div",
  { class: "sheet-of-text" },
  make("p", {}, "One full set in colour, as pictures, in the language that is chosen under “The pages”."),
  make(
    "ul",
    { class: "choices" },
    ...Object.entries(EXPORTS).map(([to, [name, about]]) =>
      make("li", {}, make("button", { onclick: () => (to === "tts" && host.isPortable ? askForFolder() : exportTo(to)) }, make("strong", {}, name), make("span", {}, about))),
    ),
  ),
  exported,
);

/** The simulator finds its pictures by their whole paths, and a browser does not tell where a download goes. */
function askForFolder() {
  askForText({
    title: "Tabletop Simulator",
    label: "The folder that you will unzip the pictures into, and leave them in",
    example: "C:\\Users\\Sam\\Games",
    action: "Download",
    use: (folder) => void exportTo("tts", folder),
  });
}

async function exportTo(to, folder = "") {
  if (exporting) return;
  exporting = true;
  const { lang } = chosen();
  exported.replaceChildren(make("p", { class: "quiet" }, `Drawing every face in ${languageName(lang)}…`), make("progress"));
  const made = await ask(gamePath("/export"), { rows: state.rows, to, lang, unzipped_in: folder });
  exporting = false;
  if (!made.ok) return exported.replaceChildren(make("p", {}, "Nothing was made."), faultList(made.faults));
  const copy = "copy its JSON file into Tabletop Simulator’s Saved Objects.";
  const where = made.folder
    ? `are in ${made.folder}. Leave the pictures there, and ${copy}`
    : `are in the download, ${made.file}.${folder && ` Unzip it into ${folder}, and ${copy}`}`;
  const leftOut = made.left_out.length ? ` It cannot take these, which “Pictures” has: ${made.left_out.join(", ")}.` : "";
  exported.replaceChildren(make("p", { class: "callout" }, `The faces of ${counted(made.designs, "design")} ${where}${leftOut}`), faultList(made.faults));
  if (made.zip) download(made);
}
