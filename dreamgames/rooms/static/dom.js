// The page's scripts are joined into one module. Text enters the page as text nodes, and `html` is the host's own.
const HERE = location.pathname.replace(/\/$/, "");
const $ = (selector) => document.querySelector(selector);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function el(spec, properties, ...children) {
  const [tag, ...classes] = spec.trim().split(/[. ]+/);
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  return node;
}

// Small pictures arrive whole. In an <img>, no picture can run a script.
const source = (art) => (art[0] === "<" ? `data:image/svg+xml,${encodeURIComponent(art)}` : `${HERE}/${art}.svg`);
const image = (art, alt = "") => art && el("img", { src: source(art), alt });
const labelled = ({ art, label, note, html }) => [image(art), el("span", {}, html ? el("span", { innerHTML: html }) : el("bdi", {}, label), note && el("small", {}, note))];
const randomHex = (bytes) => [...crypto.getRandomValues(new Uint8Array(bytes))].map((n) => n.toString(16).padStart(2, 0)).join("");

function say(words) {
  const live = $("#live");
  live.append(el("p", {}, words));
  if (live.children.length > 8) live.firstChild.remove();
}

const MOST_DRAFTS = 120;
// One room's key, drafts and unanswered messages. Without storage they last until the page is reloaded.
const SHELF = `dreamgames-room:${HERE.split("/").pop().toLowerCase().replace(/-/g, "")}`;
const kept = { key: randomHex(16), drafts: {}, outbox: [] };

function keep() {
  try {
    localStorage.setItem(SHELF, JSON.stringify(kept));
  } catch {}
}

try {
  const { draft, ...stored } = JSON.parse(localStorage.getItem(SHELF));
  Object.assign(kept, stored);
  // Version 1 had one draft.
  if (draft?.at) kept.drafts[draft.at] = { value: draft.value };
} catch {}
kept.version = 2;
keep();

// `over` is what the host had when the draft was made. If it has something else now, that is the newer.
const draftFor = (at, over) => (kept.drafts[at]?.over === over ? kept.drafts[at]?.value : null);

function saveDraft(at, value, over) {
  delete kept.drafts[at];
  if (value !== null) kept.drafts[at] = { value, over };
  for (const old of Object.keys(kept.drafts).slice(0, -MOST_DRAFTS)) delete kept.drafts[old];
  keep();
}
