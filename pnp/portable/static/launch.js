// Starting the worker, and handing on each bundle of the payload as soon as the browser has read that far.

{
  let unpacker;

  /** The worker takes requests at once, and answers them when Python has started. */
  const startWorker = () => {
    const [worker, { port1, port2 }] = [workerOf(linkModules), new MessageChannel()];
    worker.postMessage(document.getElementById("worker-modules").textContent);
    worker.postMessage({ bundles: port1 }, [port1]);
    unpacker = workerOf(unpackBundles);
    unpacker.onerror = ({ message }) => worker.dispatchEvent(new ErrorEvent("error", { message }));
    unpacker.postMessage({}, [port2]);
    for (const element of document.querySelectorAll("[data-arrived]")) send(element);
    return worker;
  };

  // Opened from a disk, a worker of modules cannot be made from a blob, and one from `data:` gets no store.
  const workerOf = (run) => new Worker(URL.createObjectURL(new Blob([`(${run})()`], { type: "text/javascript" })));

  globalThis.bundleArrived = () => {
    const element = document.currentScript.previousElementSibling;
    element.dataset.arrived = "";
    if (unpacker) send(element);
  };

  const send = (element) => unpacker.postMessage({ bundle: element.dataset.bundle, text: element.textContent });

  const allRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // They come last, and only a whole file has them.
  const licences = allRead.then(() => (document.getElementById("end") ? JSON.parse(document.getElementById("licences").textContent) : []));
  pnpPayload({ startWorker, licences });

  /** This runs in the worker. It gives each module an address, so that they can import one another. */
  function linkModules() {
    const early = [];
    onmessage = async ({ data }) => {
      onmessage = (event) => early.push(event);
      const [texts, addresses] = [JSON.parse(data), {}];
      const link = (path) => {
        const linked = (_, start, name) => `${start}"${link(new URL(name, `file://${path}`).pathname)}"`;
        const text = () => texts[path].replace(/^((?:import|export|\}).* from |import )["'](\.\.?\/[^"']+)["']/gm, linked);
        return (addresses[path] ??= URL.createObjectURL(new Blob([text()], { type: "text/javascript" })));
      };
      try {
        const { receive } = await import(link("/static/worker.js"));
        early.forEach((onmessage = receive));
      } catch (error) {
        postMessage({ failed: String(error) });
      }
    };
  }
}
