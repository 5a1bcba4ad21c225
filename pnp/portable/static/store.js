// Where the work is kept: in the browser. This runs in the worker, and tells shell_store.js how things stand.
//
// Each kit that a file may carry has its own work, so that two departments' files never mix, and a newer copy of one
// overwrites nothing. Records, printer settings and added fonts are the teacher's own, and all files share them.

import { writeFiles } from "./bundles.js";
import { Area } from "./store_area.js";
import { deleteArea, listAreas, readArea, readNote, writeNote } from "./store_database.js";

const OVERTAKEN = { index: null, column: "", where: "", problem: "Another tab changed this at the same moment, so nothing was changed here.", remedy: "Try again.", warning: false };
const SETTINGS = /^templates\/([^/]+)\/game\.toml$/;
const RECORDS_COPIED = "downloaded records";

let areas = [];
let titleOf;
let ownKit;
let downloadedHere = 0;
let lastTold = "";
let turns = Promise.resolve();

/** While the bots play, requests overlap. The page hears how things stand before it has their answers. */
function inTurn(work) {
  const done = turns.then(work).finally(tell);
  turns = done.catch(() => {});
  return done;
}

/** Has the browser open its database, which takes a while the first time. `restore` meets any failure again. */
export const prepare = () => listAreas().catch(() => {});

/** Before Python starts. `carried` is the kit that came with the file: a Map from /carried/PATH to bytes. */
export async function restore(FS, carried) {
  ownKit = carried.size ? `kit ${await digestOf(carried)}` : "kit";
  const [chosen, stored] = await Promise.all([readNote(`chosen ${ownKit}`), listAreas()]).catch(() => [null, []]);
  const isStored = (sought) => stored.some(({ name }) => name === sought);
  const kit = isStored(chosen) ? chosen : ownKit;
  if (!isStored(kit)) writeFiles(FS, [...carried].map(([path, bytes]) => [path.replace("/carried", "/kit"), bytes]));
  areas = [
    new Area(FS, kit, "/kit"),
    new Area(FS, "records", "/records"),
    // The folders beside printer.json are caches. Fonts are kept apart, so that one too large holds up nothing else.
    new Area(FS, "settings", "/settings", { withFolders: false }),
    new Area(FS, "fonts", "/settings/fonts"),
  ];
  await refreshAll();
}

/** Once Python has started. `readTitle` takes a game's name and the text of its game.toml. */
export function startTelling(readTitle) {
  titleOf = readTitle;
  return tell();
}

/** Has `answer` work on the latest files, and gives its [status, headers, body] only once its changes are kept. */
export async function withStore(method, url, answer) {
  if (!url.startsWith("/api/")) return answer();
  await inTurn(refreshAll);
  let answered;
  try {
    answered = await answer();
  } finally {
    const kept = method === "GET" ? [] : await inTurn(() => Promise.all(areas.map((area) => area.keep())));
    if (kept.includes(false)) answered = [409, [], new TextEncoder().encode(JSON.stringify({ faults: [OVERTAKEN] }))];
  }
  return answered;
}

const refreshAll = () => Promise.all(areas.map((area) => area.refresh()));

const ACTS = {
  tryAgain: () => Promise.all(areas.map((area) => area.tryAgain())),
  async downloaded(along) {
    await writeNote(`downloaded ${areas[0].name}`, (downloadedHere = Date.now()));
    if (along.records) await writeNote(RECORDS_COPIED, await recordRevisions());
  },
  declineOffer: () => writeNote(`offered ${ownKit}`, true),
  forget: (name) => name !== areas[0].name && deleteArea(name),
  async choose(name) {
    await Promise.all([writeNote(`chosen ${ownKit}`, name), ACTS.declineOffer()]);
    postMessage({ store: { reload: true } });
  },
};

/** What the user asked for in the page's warning. */
export function act({ name, value }) {
  inTurn(() => {
    lastTold = "";
    return ACTS[name](value);
  }).catch(() => name === "downloaded" || postMessage({ store: { refused: true } }));
}

async function tell() {
  if (lastTold === (lastTold = JSON.stringify(areas))) return;
  const kit = areas[0].name;
  const notes = [readNote(`downloaded ${kit}`), readNote(`offered ${ownKit}`)];
  const [kits, downloaded, offered] = await Promise.all([listKits(), ...notes]).catch(() => [[], 0, true]);
  const state = {
    kit,
    ownKit,
    kits,
    mayOffer: !offered,
    downloaded: Math.max(downloaded ?? 0, downloadedHere),
    hasUncopiedRecords: await hasUncopiedRecords().catch(() => false),
    problem: areas.find((area) => area.problem)?.problem ?? null,
    failures: areas.reduce((sum, area) => sum + area.failures, 0),
    unkept: areas.filter((area) => area.isUnkept).map(({ name }) => name.split(" ")[0]),
  };
  postMessage({ store: state });
}

async function recordRevisions() {
  const files = (await listAreas()).find(({ name }) => name === "records")?.files ?? [];
  return new Map([...files].filter(([path]) => /^[^/]+\.txt$/.test(path)));
}

async function hasUncopiedRecords() {
  const [now, copied] = await Promise.all([recordRevisions(), readNote(RECORDS_COPIED)]);
  return [...now].some(([path, revision]) => copied?.get(path) !== revision);
}

/** The last changed first, each with the titles of its `games`. */
async function listKits() {
  const kits = (await listAreas()).filter(({ name }) => name.startsWith("kit")).sort((one, other) => other.changed - one.changed);
  const title = ([path, { bytes }]) => titleOf(path.match(SETTINGS)[1], new TextDecoder().decode(bytes));
  const games = async (name) => (await readArea(name, null, (path) => SETTINGS.test(path)))?.contents.map(title) ?? [];
  return Promise.all(kits.map(async ({ name, changed }) => ({ name, changed, games: await games(name) })));
}

async function digestOf(files) {
  const hash = async (bytes) => btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
  const lines = await Promise.all([...files].map(async ([path, bytes]) => `${path} ${await hash(bytes)}`));
  return (await hash(new TextEncoder().encode(lines.sort().join("\n")))).slice(0, 16);
}
