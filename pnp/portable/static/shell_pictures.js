// Pictures for the pages. Python draws each only when it comes into view, and only once.

import { AHEAD_OF_NEED, AT_ONCE, BEHIND, IN_VIEW } from "./shell_requests.js";

const MOST_KEPT = 800;

export class Pictures {
  #kept = new Map();

  /** `drawings` are the pages' own pictures, by address. */
  constructor(drawings, requests, early) {
    Object.assign(this, { drawings, requests, early });
  }

  forPage(visit) {
    const wishes = new WeakMap();
    const inView = new WeakSet();
    let watcher;

    const load = async (element, rank, mustBeInView) => {
      const wish = wishes.get(element);
      if (!wish || wish.isAsked) return;
      wish.isAsked = true;
      const isWanted = () => !visit.isOver && wishes.get(element) === wish && (!mustBeInView || inView.has(element));
      const url = await this.#fetch(wish.address, rank, isWanted).catch(() => null);
      wish.isAsked = Boolean(url);
      if (!url || wishes.get(element) !== wish) return;
      element.setAttribute(wish.attribute, url);
      watcher?.unobserve(element);
    };

    const see = ({ target, isIntersecting }) => {
      inView[isIntersecting ? "add" : "delete"](target);
      if (isIntersecting) load(target, target.loading === "lazy" ? BEHIND : IN_VIEW, true);
    };

    const showPicture = (element, address, attribute) => {
      if (wishes.get(element)?.address === address) return;
      watcher?.unobserve(element);
      const url = this.#atHand(address);
      wishes.set(element, { address, attribute, isAsked: !address || Boolean(url) });
      if (!address) element.removeAttribute(attribute);
      else if (url) element.setAttribute(attribute, url);
      // A picture that is already on the page and is not lazy is what the user is looking at.
      else if (element.isConnected && element.loading !== "lazy") load(element, AT_ONCE, false);
      else (watcher ??= new visit.frame.contentWindow.IntersectionObserver((entries) => entries.forEach(see))).observe(element);
    };

    return { showPicture, preload: (address) => this.#fetch(address, AHEAD_OF_NEED, () => !visit.isOver) };
  }

  #atHand(address) {
    return address?.startsWith("data:") ? address : (this.drawings[address] ?? this.early.bakedPicture(address) ?? this.#kept.get(address));
  }

  async #fetch(address, rank, isWanted) {
    const blob = (await this.early.picture(address)) ?? (await this.#drawn(address, rank, isWanted));
    if (!this.#kept.has(address)) {
      this.#kept.set(address, URL.createObjectURL(blob));
      this.early.rememberPicture(address, blob);
    }
    const url = this.#kept.get(address);
    if (this.#kept.size > MOST_KEPT) {
      const [[oldest, itsUrl]] = this.#kept;
      this.#kept.delete(oldest);
      URL.revokeObjectURL(itsUrl);
    }
    return url;
  }

  async #drawn(address, rank, isWanted) {
    try {
      // The same picture may be waiting several times over, as the back of every card does.
      const { status, body } = await this.requests.get(address, rank, () => !this.#kept.has(address) && isWanted());
      if (status !== 200) throw new Error(`There is no picture at ${address}.`);
      return new Blob([body], { type: "image/png" });
    } catch (error) {
      if (!this.#kept.has(address)) throw error;
    }
  }
}
