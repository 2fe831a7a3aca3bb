// Shows each screen that the host sends, redrawing only the blocks that changed.
const main = $("main");
let latest = { title: "dreamgames", theme: "" };
let holding, fading;

// A refusal stays by the box that it is about, if that is still on the page.
function complain(words, at) {
  const form = [...main.querySelectorAll("form")].find((each) => each.complain && each.data.at === at);
  form?.complain(words);
  $("#problem").textContent = form ? "" : words;
  clearTimeout(fading);
  fading = setTimeout(() => ($("#problem").textContent = ""), 6000);
}

function nodeFor(data, old) {
  if (JSON.stringify(old?.data) === JSON.stringify(data)) return old;
  return Object.assign((SHOWN[data.type] || INPUTS[data.type])(data, old), { data });
}

const controlsOf = (node) => [...node.querySelectorAll("button, input, textarea")];
const kindOf = (data) => (data.type === "picture" || data.type === "group" ? data.look : data.type);

function fill(parent, blocks) {
  const before = [...parent.children];
  const spare = [...before];
  const nodes = blocks.map((data) => {
    const place = spare.findIndex((node) => node.data && kindOf(node.data) === kindOf(data));
    return nodeFor(data, place < 0 ? null : spare.splice(place, 1)[0]);
  });
  for (const node of before) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => parent.children[index] === node || parent.insertBefore(node, parent.children[index] || null));
  return [before, nodes];
}

// A class's pages are long, so they keep their place until the student turns to another.
function drawPage({ blocks, styles, place }) {
  const sheet = `${HERE}/${styles}.css`;
  if (!$(`link[href="${sheet}"]`)) document.head.append(el("link", { rel: "stylesheet", href: sheet }));
  const focused = controlsOf(main).indexOf(document.activeElement);
  const notes = [...main.querySelectorAll(".dg-note")];
  const turned = place !== main.place;
  if (turned) main.replaceChildren();
  main.place = place;
  fill(main, blocks);
  if (turned) scrollTo(0, 0);
  else [...main.querySelectorAll(".dg-note:is(.dg-right, .dg-wrong, .dg-hint)")].find((each) => !notes.includes(each))?.scrollIntoView({ block: "nearest" });
  if (focused >= 0 && !main.contains(document.activeElement)) ((!turned && controlsOf(main)[focused]) || main).focus({ preventScroll: true });
}

function draw(view) {
  const { title, theme, me = {}, blocks, lasting } = view;
  document.title = $("h1").textContent = title;
  document.documentElement.className = lasting ? `${theme} lesson` : theme;
  $("#me").replaceChildren(...(me.label ? labelled(me).filter(Boolean) : []));
  if (lasting) return drawPage(view);
  const focused = controlsOf(main).indexOf(document.activeElement);
  const [before, nodes] = fill(main, blocks);
  const moved = before[0] !== nodes[0];
  if (focused >= 0 && !main.contains(document.activeElement)) {
    const controls = controlsOf(main);
    const next = moved ? controls.find((each) => each.parentNode.matches(".buttons")) : controls[focused] || controls[0];
    (next || main).focus({ preventScroll: true });
  }
  const myTurn = (node) => node?.matches(".turn");
  const urgent = nodes.some((node) => myTurn(node) && !before.includes(node));
  if (urgent || (moved && !nodes[0].matches(".steady"))) scrollTo(0, 0);
  else if (!before.some((node) => node.matches(".good"))) $(".good")?.scrollIntoView({ block: "nearest" });
  if (myTurn(nodes[0]) && !myTurn(before[0]) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

const everyBlock = (blocks) => blocks.flatMap((block) => (block.blocks ? everyBlock(block.blocks) : block));

// The words wait for the arrows to stop.
function show(view) {
  latest = view;
  if (holding) return;
  const old = $(".spinner");
  const data = everyBlock(view.blocks).find((block) => block.look === "spinner");
  if (old && data?.art === old.data.art && data.spins > old.data.spins && !old.data.whirling && !calm.matches) {
    nodeFor(data, old);
    lastTap = performance.now() + WHIRL_MS - DOUBLE_TAP_MS;
    holding = setTimeout(() => {
      holding = null;
      show(latest);
    }, WHIRL_MS);
  } else draw(view);
}

showLink("Connecting…");
connect();
addEventListener("online", probe);
document.addEventListener("visibilitychange", () => document.hidden || probe());
setInterval(() => document.hidden || probe(), 20000);
