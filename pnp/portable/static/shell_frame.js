// Shows each page in a frame of its own, so that going to another does not restart Python.
// The page's address follows the # in the file's, where Back, reload and bookmarks find it.

const LEAVE = "Leave this page? Your latest edits are not saved yet.";

const holder = document.getElementById("page");
const address = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

/** `hostFor` gives the rest of what pnp/web/static/host.js asks for, given a visit: `{ frame, isOver }`. */
export function showPages(pages, hostFor) {
  let visit;

  // Entries of the history that one page made share its visit's id, and going between them leaves the page in place.
  function write(how, state, to = address()) {
    visit.entry = [{ visit: visit.id, state }, "", `#${to}`];
    history[how](...visit.entry);
  }

  function show(how, to, { visit: id = crypto.randomUUID(), state = null } = {}) {
    const frame = Object.assign(document.createElement("iframe"), { title: "The toolkit", allow: "fullscreen *; autoplay *" });
    const last = visit;
    visit = { id, frame, isOver: false };
    write(how, state, to);
    frame.pnpHost = { ...navigation, ...hostFor(visit) };
    frame.srcdoc = pages[to.split("?")[0]] ?? pages["/"];
    holder.replaceChildren(frame);
    if (!last) return;
    last.isOver = true;
    holder.dispatchEvent(new Event("visit"));
  }

  const mayLeave = () => visit.frame.contentWindow.dispatchEvent(new Event("beforeunload", { cancelable: true })) || confirm(LEAVE);

  const navigation = {
    address,
    link: (to) => `#${to}`,
    go: (to) => mayLeave() && show(to === address() ? "replaceState" : "pushState", to),
    replace: (to) => mayLeave() && show("replaceState", to),
    history: {
      get state() {
        return history.state?.state ?? null;
      },
      pushState: (state, _, to) => write("pushState", state, to),
      replaceState: (state, _, to) => write("replaceState", state, to),
      back: () => history.back(),
    },
    /** Each page calls this first of all. */
    attach(page) {
      page.addEventListener("click", followLink);
      const showTitle = () => (document.title = page.document.title);
      new page.MutationObserver(showTitle).observe(page.document.querySelector("title"), { childList: true });
      showTitle();
      page.focus();
    },
  };

  function followLink(event) {
    const link = event.target.closest('a[href^="#/"]');
    if (!link || link.target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigation.go(link.getAttribute("href").slice(1));
  }

  addEventListener("popstate", ({ state }) => {
    if (state?.visit === visit.id) {
      visit.entry = [state, "", location.hash];
      visit.frame.contentWindow.dispatchEvent(new Event("popstate"));
    } else if (mayLeave()) show("replaceState", address(), state ?? {});
    else history.pushState(...visit.entry);
  });
  show("replaceState", address(), history.state ?? {});
}
