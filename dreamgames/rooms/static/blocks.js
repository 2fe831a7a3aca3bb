// The blocks that only show something. Each takes its data, and the node that it replaces if any.
const WHIRL_MS = 650;

function bar(share) {
  const fill = el("i");
  fill.style.width = `${100 * share}%`;
  return el("span.bar", {}, fill);
}

function listItem(item) {
  const [picture, words] = labelled(item);
  if ("share" in item) words.append(bar(item.share));
  const mark = item.mark && el(`span.mark.${item.mark}`, {}, item.mark === "right" ? "Right" : "Missed");
  return el(item.me ? "li.me" : "li", {}, picture, words, mark, item.value && el("b", {}, item.value));
}

function card({ label, note, shades }) {
  const node = el("li", {}, el("b", {}, label), note);
  ["--main", "--dark", "--light"].forEach((name, index) => node.style.setProperty(name, shades[index]));
  return node;
}

function stand({ art, alt, label, cards }) {
  const portrait = el("figure", {}, image(art, alt), el("figcaption", {}, label));
  return el("div", {}, portrait, cards.length && el("ul", {}, cards.map(card)));
}

// A picture keeps its node, so that pieces slide and arrows turn from where they were.
function picture(data, old) {
  const [width, height] = data.box;
  const before = old?.data.art === data.art && old.data;
  const node = before ? old : el(`div.picture.${data.look}`, {}, image(data.art));
  node.style.aspectRatio = width / height;
  node.firstChild.alt = data.alt;
  node.classList.toggle("whirling", !!data.whirling);
  while (node.children.length > data.layers.length + 1) node.lastChild.remove();
  data.layers.forEach(({ art, x, y, size, turn = 0 }, index) => {
    let layer = node.children[index + 1];
    if (!layer || before.layers[index].art !== art) {
      const fresh = image(art) || el("i");
      layer ? layer.replaceWith(fresh) : node.append(fresh);
      layer = fresh;
    }
    const percent = (part, whole) => `${(100 * part) / whole}%`;
    Object.assign(layer.style, { left: percent(x, width), top: percent(y, height), width: percent(size, width), rotate: `${turn}deg` });
    if (before && data.spins > before.spins && !calm.matches) {
      const turns = before.whirling ? 0.6 : 2 + index;
      layer.animate({ transform: [`rotate(${-turns}turn)`, "none"] }, { duration: turns < 1 ? 300 : WHIRL_MS, easing: "ease-out" });
    }
  });
  return node;
}

function prose({ html, spoken }) {
  const node = el("section.prose.dg-lesson", { innerHTML: html });
  if (spoken) say(node.textContent);
  return node;
}

function group({ look, blocks }, old) {
  const node = old || el(`div.group.${look}`);
  fill(node, blocks);
  return node;
}

const WARNINGS = { 300: "Five minutes are left.", 60: "One minute is left." };

// The host's clock stops while the host is away, and so does this one.
function timer({ seconds }, old) {
  const node = old || el("p.timer", { role: "timer" });
  let left = seconds, last = performance.now();
  const show = () => {
    const whole = Math.max(0, Math.ceil(left));
    const words = `Time left: ${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, 0)}`;
    if (words !== node.textContent && WARNINGS[whole]) say(WARNINGS[whole]);
    node.textContent = words;
    node.classList.toggle("soon", whole <= 60);
  };
  clearInterval(node.ticking);
  node.ticking = setInterval(() => {
    if (!node.isConnected) clearInterval(node.ticking);
    if (hostHere) left -= (performance.now() - last) / 1000;
    last = performance.now();
    show();
  }, 250);
  show();
  return node;
}

const SHOWN = {
  picture,
  prose,
  group,
  timer,
  text({ label, note, art, tone = "" }) {
    say(`${label}${/[.!?]$/.test(label) ? "" : "."} ${note || ""}`);
    return el(`section.text ${tone}`, {}, image(art), el("h2", {}, label), note && el("p", {}, note));
  },
  list: ({ label, items, look }) => el(`section.list.${look}`, {}, el("h3", {}, label), el("ul", {}, items.map(listItem))),
  progress({ label, done, total }) {
    say(label);
    return el("section.progress", {}, el("b", {}, label), bar(done / total));
  },
  stands: ({ items }) => el(items[0].cards.length ? "section.stands.dealt" : "section.stands", {}, items.map(stand)),
};
