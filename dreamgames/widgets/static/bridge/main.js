// The anywidget itself. bridge.py joins this folder's files into one module, so they share one scope.

function describePage(root, manager, place, carriedOn) {
  return {
    width: widthOf(root),
    origin: location.origin,
    path: location.pathname,
    notebook: manager.context?.path ?? "",
    place,
    carrying_on: carriedOn,
    base_url: jupyterConfig().baseUrl || "/",
    in_app: inApp(),
    utc_offset: -new Date().getTimezoneOffset(),
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    stored: readAll("localStorage"),
    stored_for_tab: readAll("sessionStorage"),
  };
}

function attach(root, live, model, signal) {
  const on = (target, type, listener, capture = false) => target.addEventListener(type, listener, { capture, signal });
  const say = (words) => {
    live.append(element("p", {}, words));
    while (live.children.length > 12) live.firstChild.remove();
  };
  storeFor(model.get("hub_user"));
  const manager = model.widget_manager;
  const cell = cellOf(root, manager);
  const place = placeOf(root, manager);
  root.tabIndex = -1;
  const focus = followFocus(root, on, place);
  keepKeys(root, on);
  dropDoubleClicks(root, on);
  calmCanvas(root, on);
  handleUploads(root, on, model);
  const wasPressed = followPresses(root, on);
  on(window, "focus", () => model.send({ returned: true }));
  handleCopying(root, on, say);
  handleProjector(root, on);
  handlePrinting(root, on);
  const playSound = handleSound(root, on, signal);
  reportWidth(root, model, signal);
  // A panel inside another leaves the notice to the outer one.
  if (!root.parentElement.closest(".dg")) {
    watchKernel(model, signal, stoppedNotice(root, on, carryOnAction(cell, manager)));
  }

  const observer = new MutationObserver(() => { label(root); focus.settle(); });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled", "title"] });
  label(root);

  const receive = (message, buffers) => {
    if (message.uploads) model.set("uploads", message.uploads);
    if (message.say) say(message.say);
    if ("sound" in message) playSound(message.sound);
    if (message.focus) focus.want(`.${message.focus}`);
    if (message.invite) focus.invite();
    if (message.reclaim_focus) focus.reclaim();
    if (message.rescues) root.dreamgamesRescues = message.rescues;
    if (message.save_notebook) saveNotebook(root);
    if (message.scroll) {
      // The widgets of a new screen take a moment to appear.
      setTimeout(() => first(root, `.${message.scroll}`)?.scrollIntoView({ block: "nearest" }), 350);
    }
    // Every tab on this kernel hears, and only the one that was pressed should save.
    if (message.download && wasPressed()) saveFile(message.download, buffers[0]);
    if (message.store_facts && !mergeFacts(message.store_facts)) model.send({ storage_failed: "facts" });
    if (message.store) {
      const { area, key, value } = message.store;
      if (!write(area, key, value)) model.send({ storage_failed: true });
    }
  };
  // Bridge.send says why the kernel's messages come this way.
  const inbox = model.get("layout");
  inbox.on("msg:custom", receive);
  signal.addEventListener("abort", () => { observer.disconnect(); inbox.off("msg:custom", receive); });
  model.send({ page: describePage(root, manager, place, isCarriedOn(root, cell, on)) });
}

function render({ model, el }) {
  const live = element("div", { className: "dg-live dg-unseen" });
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

function initialize({ model }) {
  const looking = setInterval(redrawMissed, 500, model.widget_manager);
  setTimeout(clearInterval, 30_000, looking);
}

export default { initialize, render };
