// The page's own chores: the colour scheme, hiding the token, and shutting its kernel down.
window.dreamgamesApp = (() => {
  const address = new URL(location.href);
  const goDark = !address.searchParams.has("theme") && matchMedia("(prefers-color-scheme: dark)").matches;
  if (goDark) Object.assign(document.body.dataset, { jpThemeLight: "false", jpThemeName: "JupyterLab Dark" });

  // The cookie has taken over, and the address bar may be on a projector.
  address.searchParams.delete("token");
  history.replaceState(null, "", address);

  const configNode = () => document.getElementById("jupyter-config-data");
  const config = () => JSON.parse(configNode().textContent);
  // A page from the browser's back-forward cache has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  function sayGoodbye() {
    const { baseUrl, kernelId } = config();
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  }

  function start() {
    if (goDark) configNode().textContent = JSON.stringify({ ...config(), jupyterLabTheme: "JupyterLab Dark" });
    // Voilà says goodbye too, but only once it has loaded, and on an event that phones do not send.
    addEventListener("pagehide", sayGoodbye);
  }

  return { start };
})();
