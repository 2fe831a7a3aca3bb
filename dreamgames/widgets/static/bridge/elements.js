// Finding, making and labelling elements.
const usable = (el) => el && !el.disabled && !el.closest("[inert]") && el.getClientRects().length > 0;
const first = (root, selector) => [...root.querySelectorAll(selector)].find(usable);
const setAttribute = (el, name, value) => el.getAttribute(name) !== value && el.setAttribute(name, value);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Strings among `content` are text, never markup.
function element(name, properties, ...content) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...content);
  return made;
}

// ipywidgets cannot set ARIA attributes, so classes and tooltips stand in for them.
function label(root) {
  for (const el of root.querySelectorAll(".dg-toggle")) {
    setAttribute(el, "aria-pressed", String(el.classList.contains("dg-on")));
  }
  for (const el of root.querySelectorAll(".dg-named[title]")) setAttribute(el, "aria-label", el.title);
  for (const el of root.querySelectorAll(".dg-typed, .dg-typed-enter")) {
    setAttribute(el, "aria-hidden", "true");
    setAttribute(el, "tabindex", "-1");
  }
  for (const el of root.querySelectorAll("canvas")) {
    setAttribute(el, "aria-hidden", "true");
    el.removeAttribute("tabindex");
  }
  for (const handle of root.querySelectorAll(".noUi-handle")) {
    setAttribute(handle, "aria-label", handle.closest(".widget-slider")?.querySelector("label")?.textContent || "");
  }
}

function widthOf(root) {
  const { paddingLeft, paddingRight } = getComputedStyle(root);
  return Math.max(0, Math.floor(root.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)));
}

// A scroll bar that comes and goes is not worth drawing again for.
function reportWidth(root, model, signal) {
  let told = widthOf(root);
  let settling;
  const observer = new ResizeObserver(() => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      if (widthOf(root) && Math.abs(widthOf(root) - told) > 20) model.send({ width: (told = widthOf(root)) });
    }, 200);
  });
  observer.observe(root);
  signal.addEventListener("abort", () => { observer.disconnect(); clearTimeout(settling); });
}
