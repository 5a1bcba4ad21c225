// One folder of Python's, kept in step with its copy in the browser's database.

import { readArea, writeArea } from "./store_database.js";

// What a write leaves for a moment, and what an export can make again.
const PASSING = /\.pnp-[\d-]+\.part$|^output$/;
const PROBLEMS = { QuotaExceededError: "full", VersionError: "later" };

const problemOf = (error) => PROBLEMS[error?.name] ?? "refused";

export class Area {
  /** Why it is not being kept: "full", "refused", "later" or "overtaken". */
  problem = null;
  /** Whether it has changes that are only in memory. */
  isUnkept = false;
  /** How often it has failed to keep a change. */
  failures = 0;
  /** The latest that this tab has read or written. */
  revision = null;
  #FS;
  #isStored = false;
  #seen = null;
  /** Each file as it was last in step: {stamp, revision}. One that came with the file and is not stored has no revision. */
  #known = new Map();
  #lastTried = "";

  /** What the folder holds now counts as unchanged, and is stored only along with a first change. */
  constructor(FS, name, folder, { withFolders = true } = {}) {
    this.#FS = FS;
    Object.assign(this, { name, folder, withFolders });
    for (const [path, stamp] of this.#stamps()) this.#known.set(path, { stamp });
  }

  /** Takes in what other tabs have stored. */
  async refresh() {
    if (this.problem) return;
    try {
      const area = await readArea(this.name, this.#seen, (path, revision) => this.#known.get(path)?.revision !== revision);
      if (area?.contents) this.#takeIn(area);
      else if (!area && this.#isStored) await this.#storeAfresh();
    } catch (error) {
      this.problem = problemOf(error);
    }
  }

  /** False if another tab had just changed the same file. This tab's changes are then taken back. */
  async keep() {
    const stamps = this.#stamps();
    const changed = [...new Set([...stamps.keys(), ...this.#known.keys()])].filter((path) => stamps.get(path) !== this.#known.get(path)?.stamp);
    const tried = JSON.stringify(changed.map((path) => [path, stamps.get(path)]));
    if (this.problem && tried === this.#lastTried) return true;
    if (!changed.length) {
      if (this.isUnkept) this.problem = null;
      this.isUnkept = false;
      return true;
    }
    this.#lastTried = tried;
    try {
      if (await this.#write(this.#isStored ? changed : [...stamps.keys()], stamps)) return true;
      if (this.#isStored && !(await readArea(this.name, null, () => false))) return await this.#storeAfresh();
      // Earlier changes were answered as done, so they cannot be taken back.
      if (!this.problem) return await this.#takeBack(changed, stamps);
      this.problem = "overtaken";
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.isUnkept = true;
    this.failures++;
    return true;
  }

  async tryAgain() {
    this.#lastTried = "";
    if (this.isUnkept) return this.keep();
    this.problem = null;
    return this.refresh();
  }

  async #write(paths, stamps) {
    const read = (path) => ({ bytes: this.#FS.readFile(path), mtime: Number(this.#FS.stat(path).mtime) });
    const change = (path) => ({ path, from: this.#known.get(path)?.revision, file: stamps.has(path) && read(`${this.folder}/${path}`) });
    const revision = await writeArea(this.name, this.#isStored, paths.map(change));
    if (!revision) return false;
    for (const path of paths) this.#known.set(path, { stamp: stamps.get(path), revision });
    for (const path of this.#known.keys()) if (!stamps.has(path)) this.#known.delete(path);
    [this.#isStored, this.isUnkept, this.problem, this.revision] = [true, false, null, revision];
    return true;
  }

  /** The browser's data was cleared while this tab was open. */
  #storeAfresh() {
    this.#isStored = false;
    this.#known.clear();
    this.#lastTried = "";
    return this.keep();
  }

  async #takeBack(paths, stamps) {
    for (const path of paths) this.#known.set(path, { stamp: stamps.get(path) });
    this.#seen = null;
    await this.refresh();
    return false;
  }

  #takeIn({ revision, files, contents }) {
    const FS = this.#FS;
    for (const path of this.#known.keys()) if (!files.has(path)) this.#remove(path);
    for (const [path, { bytes, mtime }] of contents) {
      const whole = `${this.folder}/${path}`;
      FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      FS.writeFile(whole, bytes, { canOwn: true });
      FS.utime(whole, mtime, mtime);
      this.#known.set(path, { stamp: stampOf(FS.stat(whole)), revision: files.get(path) });
    }
    [this.#isStored, this.#seen, this.revision] = [true, revision, revision];
  }

  /** With the folders that it leaves empty. */
  #remove(path) {
    const FS = this.#FS;
    this.#known.delete(path);
    if (!FS.analyzePath(`${this.folder}/${path}`).exists) return;
    FS.unlink(`${this.folder}/${path}`);
    for (let parts = path.split("/").slice(0, -1); parts.length; parts.pop()) {
      const folder = [this.folder, ...parts].join("/");
      if (!namesIn(FS, folder).length) FS.rmdir(folder);
    }
  }

  #stamps() {
    const FS = this.#FS;
    const stamps = new Map();
    const waiting = FS.analyzePath(this.folder).exists ? [""] : [];
    for (const inner of waiting) {
      for (const path of namesIn(FS, `${this.folder}/${inner}`).map((name) => inner + name)) {
        const status = FS.lstat(`${this.folder}/${path}`);
        if (PASSING.test(path)) continue;
        if (FS.isFile(status.mode)) stamps.set(path, stampOf(status));
        else if (FS.isDir(status.mode) && this.withFolders) waiting.push(`${path}/`);
      }
    }
    return stamps;
  }
}

const namesIn = (FS, folder) => FS.readdir(folder).filter((name) => name !== "." && name !== "..");
const stampOf = ({ ino, size, mtime }) => `${ino} ${size} ${Number(mtime)}`;
