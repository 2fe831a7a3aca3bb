// The little that needs the browser: keys, focus, the live region, storage, uploads and the clipboard.
const PREFIX = "dreamgames:";
const DOUBLE_CLICK_MS = 500;
const CHUNK = 1 << 20;
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

const usable = (el) => el && !el.disabled && el.getClientRects().length > 0;
const first = (root, selector) => [...root.querySelectorAll(selector)].find(usable);
const setAttribute = (el, name, value) => el.getAttribute(name) !== value && el.setAttribute(name, value);

function readAll(area) {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), window[area].getItem(key)]));
  } catch {
    return {}; // A private window may refuse storage, which the first write reports.
  }
}

function describePage() {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  return {
    origin: location.origin,
    path: location.pathname,
    base_url: config.baseUrl || "/",
    in_app: !document.querySelector(".jp-NotebookPanel"),
    utc_offset: -new Date().getTimezoneOffset(),
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    stored: readAll("localStorage"),
    stored_for_tab: readAll("sessionStorage"),
  };
}

// ipywidgets cannot set ARIA attributes, so classes and tooltips stand in for them.
function label(root) {
  for (const el of root.querySelectorAll(".dg-toggle")) {
    setAttribute(el, "aria-pressed", String(el.classList.contains("dg-on")));
  }
  for (const el of root.querySelectorAll(".dg-named[title]")) setAttribute(el, "aria-label", el.title);
  for (const el of root.querySelectorAll("canvas")) {
    setAttribute(el, "aria-hidden", "true");
    el.removeAttribute("tabindex");
  }
  for (const handle of root.querySelectorAll(".noUi-handle")) {
    setAttribute(handle, "aria-label", handle.closest(".widget-slider")?.querySelector("label")?.textContent || "");
  }
}

// Focus follows the play, but only while the player's attention is in this panel.
function followFocus(root, on) {
  let attended = false;
  let wanted = null;
  const settle = () => {
    if (!attended) return;
    const active = document.activeElement;
    let target = wanted && first(root, wanted);
    if (target) wanted = null;
    else if (active !== root && root.contains(active) && usable(active)) return;
    target ||= first(root, ".dg-next") || root;
    target = target.querySelector(":scope > :is(input, select, textarea)") || target;
    target.focus({ preventScroll: true });
    if (target.matches("input[type=text]")) target.select();
  };
  for (const type of ["focusin", "pointerdown"]) {
    on(document, type, (event) => {
      attended = root.contains(event.target);
      if (type === "pointerdown") wanted = null;
    }, true);
  }
  // JupyterLab would move focus to the cell, and its shortcuts would then take the keys.
  on(root, "mousedown", (event) => event.stopPropagation());
  // Shift+Enter leaves the caret in a new, empty cell, where Tab only types spaces.
  const invite = () => {
    const [cell, active] = [root, document.activeElement].map((el) => el?.closest(".jp-Cell"));
    const blank = active?.querySelector(".cm-content")?.textContent === "";
    attended ||= Boolean(cell) && (active === cell || (blank && active === cell.nextElementSibling));
    settle();
  };
  return { settle, invite, want: (selector) => { wanted = selector; settle(); } };
}

function keepKeys(root, on) {
  on(root, "keydown", (event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (chord && event.key === "s") return; // Saving the notebook still works.
    event.stopPropagation();
    if (chord || event.target.closest("input:not([type=checkbox]), textarea, select, .noUi-handle")) return;
    const spare = event.target === root && [" ", "Enter"].includes(event.key);
    const button = first(root, spare ? "button.dg-next" : `.dg-key-${CSS.escape(event.key.toLowerCase())}`);
    if (button || spare || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (button && !event.repeat) button.click();
  });
}

// The second click of a double click may land on whichever button has taken the first one's place.
function dropDoubleClicks(root, on) {
  let last = { timeStamp: -Infinity };
  on(root, "click", (event) => {
    if (!event.detail || !event.target.closest("button:not(.dg-repeat)")) return;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 8;
    if (near && event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS) event.stopPropagation();
    else last = event;
  }, true);
}

// ipycanvas would send every mouse move to the kernel, and block scrolling by wheel or finger.
function calmCanvas(root, on) {
  const types = ["wheel", "mousemove", "mouseout", "mouseup", "touchstart", "touchmove", "touchend", "touchcancel"];
  for (const type of types) {
    // With its touches held back, a tap arrives as a mouse press and a drag scrolls the page.
    on(root, type, (event) => event.target.tagName === "CANVAS" && event.stopPropagation(), true);
  }
  on(root, "mousedown", (event) => {
    if (event.target.tagName === "CANVAS" && (event.button || event.detail > 1)) event.stopPropagation();
  }, true);
}

// Files go in pieces, because one message of over 10 MB would close the kernel's connection.
function chooseFiles(model, id, { accept, limit, multiple }) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.onchange = async () => {
    for (const file of input.files) {
      const data = await file.slice(0, file.size > limit ? 0 : limit).arrayBuffer();
      for (let start = 0; start === 0 || start < data.byteLength; start += CHUNK) {
        const piece = { id, name: file.name, size: file.size, start, last: start + CHUNK >= data.byteLength };
        model.send({ file: piece }, undefined, [data.slice(start, start + CHUNK)]);
      }
    }
  };
  input.click();
}

function handleClicks(root, model, on, say) {
  on(root, "click", async ({ target }) => {
    for (const [id, upload] of Object.entries(model.get("uploads"))) {
      if (target.closest(`.${id}`)) chooseFiles(model, id, upload);
    }
    if (target.closest(".dg-projector")) {
      if (!root.classList.contains("dg-large")) root.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) {
        root.leavingByButton = true;
        document.exitFullscreen();
      }
    }
    if (target.matches(".dg-copy button")) {
      const code = target.parentElement.querySelector("code");
      getSelection().selectAllChildren(code);
      const copied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
      target.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
      say(target.textContent);
    }
  });
}

// JupyterLab brings a panel back after a reload only if the notebook on disk holds the cell's output.
function saveNotebook(root) {
  const notebook = root.closest(".jp-NotebookPanel");
  // Saving an untitled notebook would open a dialog that asks for its name.
  if (!notebook || document.title.startsWith("Untitled")) return;
  clearTimeout(notebook.dreamgamesSave);
  notebook.dreamgamesSave = setTimeout(() => {
    const button = notebook.querySelector("[data-jp-item-name=save] jp-button");
    const focused = document.activeElement;
    button?.click();
    // The toolbar takes the focus when it is clicked.
    focused?.focus({ preventScroll: true });
  }, 1200);
}

function attach(root, live, model, signal) {
  const on = (target, type, listener, capture = false) => target.addEventListener(type, listener, { capture, signal });
  const say = (words) => {
    live.append(Object.assign(document.createElement("p"), { textContent: words }));
    while (live.children.length > 12) live.firstChild.remove();
  };
  root.tabIndex = -1;
  const focus = followFocus(root, on);
  keepKeys(root, on);
  dropDoubleClicks(root, on);
  calmCanvas(root, on);
  handleClicks(root, model, on, say);
  on(root, "fullscreenchange", () => {
    if (!document.fullscreenElement && !root.leavingByButton) first(root, ".dg-projector.dg-on")?.click();
    root.leavingByButton = false;
  });

  const observer = new MutationObserver(() => { label(root); focus.settle(); });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled", "title"] });
  label(root);

  const receive = (message) => {
    if (message.uploads) model.set("uploads", message.uploads);
    if (message.say) say(message.say);
    if (message.focus) focus.want(`.${message.focus}`);
    if (message.invite) focus.invite();
    if (message.save_notebook) saveNotebook(root);
    if (message.scroll) {
      // The widgets of a new screen take a moment to appear.
      setTimeout(() => first(root, ".dg-fold")?.scrollIntoView({ block: "nearest" }), 350);
    }
    if (message.store) {
      const { area, key, value } = message.store;
      try {
        if (value === null) window[area].removeItem(PREFIX + key);
        else window[area].setItem(PREFIX + key, value);
      } catch {
        model.send({ storage_failed: true });
      }
    }
  };
  // Bridge.send says why the kernel's messages come this way.
  const inbox = model.get("layout");
  inbox.on("msg:custom", receive);
  signal.addEventListener("abort", () => { observer.disconnect(); inbox.off("msg:custom", receive); });
  model.send({ page: describePage() });
}

function render({ model, el }) {
  const live = document.createElement("div");
  live.className = "dg-live dg-unseen";
  live.setAttribute("role", "log");
  live.setAttribute("aria-live", "polite");
  el.append(live);
  const stop = new AbortController();
  // The view is rendered before it is put into its panel.
  const look = () => {
    const root = el.closest(".dg");
    if (root?.isConnected) attach(root, live, model, stop.signal);
    else if (!stop.signal.aborted) setTimeout(look, 30);
  };
  look();
  return () => stop.abort();
}

// After a reload JupyterLab waits two seconds for a panel's model, and a busy page can miss its arrival.
function redrawMissed(manager) {
  for (const cell of document.querySelectorAll(".jp-CodeCell")) {
    const outputs = manager.context?.model.cells.get(Number(cell.dataset.windowedListIndex))?.outputs;
    cell.querySelectorAll(".jp-OutputArea-output").forEach((el, index) => {
      const output = !el.children.length && el.textContent.endsWith("model not found") && outputs?.get(index);
      if (output && manager.has_model(output.data[WIDGET_VIEW]?.model_id)) output.setData({});
    });
  }
}

function initialize({ model }) {
  const looking = setInterval(redrawMissed, 500, model.widget_manager);
  setTimeout(clearInterval, 30_000, looking);
}

export default { initialize, render };
