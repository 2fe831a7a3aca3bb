// Noticing that the kernel or the whole server has gone.
const LOOK_MS = 2500;
const ANSWER_MS = 10_000;
const NEW_LIFE = ["starting", "restarting", "autorestarting", "terminating", "dead"];

// The ids of the server's kernels, or null if it does not answer.
async function runningKernels({ baseUrl, token }) {
  // A hub refuses even a look without the XSRF token.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  if (token) headers.Authorization = `token ${token}`;
  try {
    // Looking must not count as activity, or a forgotten tab would hold a Binder for ever.
    const address = `${baseUrl.replace(/\/$/, "")}/api/kernels?no_track_activity=1`;
    const reply = await fetch(address, { headers, cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
    return (await reply.json()).map((kernel) => kernel.id);
  } catch {
    return null;
  }
}

// Calls `changed` with "kernel" or "server" when that has gone, and with null if all is well after all.
async function watchKernel(model, signal, changed) {
  const manager = model.widget_manager;
  const kernel = manager?.kernel;
  if (!kernel?.serverSettings || !jupyterConfig().baseUrl) return;
  let kernelGone = false;
  let silences = 0;
  let told = null;
  const tell = () => {
    const gone = silences > 1 ? "server" : kernelGone ? "kernel" : null;
    if (gone !== told && !signal.aborted) changed((told = gone));
  };
  const noteStatus = (_, status) => {
    kernelGone ||= NEW_LIFE.includes(status);
    tell();
  };
  kernel.statusChanged.connect(noteStatus);
  while (!signal.aborted) {
    await sleep(LOOK_MS);
    if (document.hidden) continue;
    const running = await runningKernels(kernel.serverSettings);
    silences = running ? 0 : silences + 1;
    kernelGone ||= manager.kernel !== kernel || (running !== null && !running.includes(kernel.id));
    // JupyterLab gives up on its socket after a long loss of Wi-Fi.
    if (running && !kernelGone && kernel.connectionStatus === "disconnected") kernel.reconnect().catch(() => {});
    tell();
  }
  kernel.statusChanged.disconnect(noteStatus);
}
