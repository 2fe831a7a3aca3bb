// Noticing that the kernel or the whole server has gone.
const LOOK_MS = 2500;
const ANSWER_MS = 5000;
const NEW_LIFE = ["starting", "restarting", "autorestarting", "terminating", "dead"];

// The server's answer from its API, or null if it gives none.
async function ask({ baseUrl, token }, path) {
  // A hub refuses even a look without the XSRF token.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  if (token) headers.Authorization = `token ${token}`;
  try {
    // Looking must not count as activity, or a forgotten tab would hold a Binder for ever.
    const address = `${baseUrl.replace(/\/$/, "")}/api/${path}?no_track_activity=1`;
    const reply = await fetch(address, { headers, cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
    return reply.ok ? await reply.json() : null;
  } catch {
    return null;
  }
}

// Ids of running kernels, with this one's if it runs. Null if the server does not answer.
async function runningKernels(kernel, knownGone) {
  // Voilà's own server answers only for one kernel at a time. But a hub's "not found" may mean the server.
  if (!knownGone && (await ask(kernel.serverSettings, `kernels/${kernel.id}`))) return [kernel.id];
  return (await ask(kernel.serverSettings, "kernels"))?.map((each) => each.id) ?? null;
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
    const running = await runningKernels(kernel, kernelGone);
    silences = running ? 0 : silences + 1;
    kernelGone ||= manager.kernel !== kernel || (running !== null && !running.includes(kernel.id));
    // JupyterLab gives up on its socket after a long loss of Wi-Fi.
    if (running && !kernelGone && kernel.connectionStatus === "disconnected") kernel.reconnect().catch(() => {});
    tell();
  }
  kernel.statusChanged.disconnect(noteStatus);
}
