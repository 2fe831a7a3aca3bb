// What a panel says once its kernel or its server has gone.

function carryOnCard(carryOn) {
  const hint = element("p", { className: "dg-soft" }, inApp() ? "" : "This runs the panel’s own cell, and no other.");
  const button = element("button", { className: "dg-link-button dg-carry-on dg-next", type: "button" }, "Carry on");
  let busy = false;
  button.onclick = async () => {
    if (busy) return;
    busy = true;
    Object.assign(hint, { className: "dg-soft", textContent: "Starting again…" });
    const advice = await carryOn();
    if (!advice) return;
    Object.assign(hint, { className: "dg-advice", textContent: advice });
    busy = false;
  };
  const cause = "Python has stopped, as it does after a restart or a quiet spell.";
  return [element("h3", {}, "Your work is safe"), element("p", {}, cause), button, hint];
}

function rescueOffer({ what, how, file_name: fileName }, text) {
  const className = "dg-link-button";
  const offer = fileName
    ? element("a", { className, download: fileName, href: URL.createObjectURL(new Blob([text])) }, `Download ${what}`)
    : element(
        "div",
        { className: "dg-copy" },
        element("code", { tabIndex: 0 }, text),
        element("button", { className, type: "button" }, `Copy ${what}`),
      );
  return element("div", { className: "dg-rescue" }, offer, element("p", { className: "dg-soft" }, how));
}

function serverGoneCard(root) {
  const kept = { ...readAll("localStorage"), ...readAll("sessionStorage") };
  const rescues = [root, ...root.querySelectorAll(".dg")].flatMap((panel) => panel.dreamgamesRescues ?? []);
  const offers = rescues.filter(({ key }) => kept[key]).map((rescue) => rescueOffer(rescue, kept[rescue.key]));
  const launch = jupyterConfig().baseUrl.includes("/user/")
    ? "open the link that you started from, for Binder or your school’s hub."
    : "start dreamgames or Jupyter as you did before.";
  const safe = offers.length ? "Your work is safe. Take this copy before you close the page. " : "";
  return [
    element("h3", {}, "The server is not answering"),
    element("p", {}, `${safe}If only the Wi-Fi has dropped, this goes away by itself.`),
    ...offers,
    element("p", {}, element("b", {}, "To launch again, "), launch),
  ];
}

// JupyterLab's own word of a lost server says less than the notice does, and would cover it.
function closeConnectionError() {
  for (const dialog of document.querySelectorAll(".jp-Dialog")) {
    const title = dialog.querySelector(".jp-Dialog-header")?.textContent ?? "";
    if (title.startsWith("Server Connection Error")) dialog.querySelector(".jp-Dialog-footer button")?.click();
  }
}

// Returns a function that takes what `watchKernel` reports. The panel stays readable behind the notice.
function stoppedNotice(root, on, carryOn) {
  const card = element("div", { className: "dg-stopped-card" });
  card.setAttribute("role", "alert");
  // A sticky position would not get past the scrolling boxes that JupyterLab puts round an output.
  const keepInView = () => {
    if (!card.isConnected) return;
    const frame = document.fullscreenElement ?? root.closest(".jp-WindowedPanel-outer");
    const scrolledPast = (frame?.getBoundingClientRect().top ?? 0) - root.getBoundingClientRect().top;
    const room = root.clientHeight - card.offsetHeight - 24;
    card.style.top = `${root.scrollTop + Math.max(0, Math.min(scrolledPast, room)) + 12}px`;
  };
  on(document, "scroll", keepInView, true);
  const dialogs = new MutationObserver(() => card.isConnected && closeConnectionError());
  return (gone) => {
    dialogs.disconnect();
    const hadFocus = root.contains(document.activeElement);
    card.remove();
    for (const part of root.children) part.inert = Boolean(gone);
    root.classList.toggle("dg-stopped", Boolean(gone));
    root.style.minHeight = "";
    if (!gone) return;
    root.append(card);
    closeConnectionError();
    dialogs.observe(document.body, { childList: true, subtree: true });
    card.replaceChildren(...(gone === "server" ? serverGoneCard(root) : carryOnCard(carryOn)));
    root.style.minHeight = `${card.offsetHeight + 24}px`;
    keepInView();
    if (hadFocus) card.querySelector("button, a")?.focus({ preventScroll: true });
  };
}
