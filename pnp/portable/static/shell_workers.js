// Starts a worker on behalf of Python's. Firefox can hang a worker that starts another while a debugger listens.

/** The worker gets `first` and `port`. A message on `control` stops it, and one from there tells that it has failed. */
export function startWorkerFor({ script, first }, [port, control]) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onerror = () => control.postMessage("failed");
  worker.postMessage(first, [port]);
  control.onmessage = () => {
    worker.terminate();
    control.close();
    URL.revokeObjectURL(address);
  };
}
