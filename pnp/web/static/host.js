// What a page needs of whatever shows it: requests, pictures, its own address, and going to another.
// That is the editor's server, unless the page is in the portable file's frame, which brings a host of its own.

const server = {
  isPortable: false,
  /** Whether other requests are answered while the bots play. */
  canInterrupt: true,

  /** False while a save lasts only as long as the tab. */
  isKept: () => true,
  /** What tells two kits apart that are both at the same path. */
  kitName: () => "",
  noteDownloaded() {},

  /** Gives `{ status, body }`, with an ArrayBuffer, and rejects if nobody answers. */
  async request(address, options) {
    const response = await fetch(address, options);
    return { status: response.status, body: await response.arrayBuffer() };
  },
  /** While a host is still starting: an earlier answer to the same GET, to show meanwhile. */
  earlyAnswer: async () => null,

  showPicture(element, address, attribute) {
    if (!address) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== address) element.setAttribute(attribute, address);
  },
  /** Resolves to something to hold on to for as long as the picture should stay at hand. */
  async preload(src) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  },

  address: () => location.pathname + location.search,
  /** The `href` of a link to an address. */
  link: (address) => address,
  go: (address) => location.assign(address),
  replace: (address) => location.replace(address),
  /** The same as the browser's, and so is the window's `popstate`. */
  history,
};

export const host = globalThis.frameElement?.pnpHost ?? server;

export const query = () => new URLSearchParams(new URL(host.address(), "file:///").search);

/** Where a file of the kit is, to follow "in". The portable file's folders are nowhere that its user could look. */
export const placeOf = (path) => (host.isPortable ? (host.isKept() ? "this browser" : "this tab only") : path);

/** With no address, the element is left without a picture. */
export const showPicture = (element, address) => host.showPicture(element, address, element.localName === "img" ? "src" : "href");

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  // Firefox takes a download inside a frame for a new page there, which the content policy forbids.
  Object.assign(parent.document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
