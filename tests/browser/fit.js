// What is wrong with how a screen fits: a list of faults in words, empty if there are none.
(root, { inView, smallest }) => {
  const faults = new Set();
  const named = (el) => `${el.localName}.${[...el.classList].filter((c) => c.startsWith("dg-")).join(".")} “${el.textContent.trim().slice(0, 40)}”`;
  const shows = (el) => el.checkVisibility({ visibilityProperty: true }) && el.getClientRects().length > 0;
  const around = function* (el) { for (; el && el !== document.documentElement; el = el.parentElement) yield el; };
  // Words for a screen reader alone are kept in a box of one pixel.
  const forTheEye = (el) => shows(el) && ![...around(el)].some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const beyondX = (box, edge) => box.left < edge.left - 1.5 || box.right > edge.right + 1.5;
  // A line's box is taller than its letters.
  const beyondY = (box, edge, slack = 1.5) => box.top < edge.top - slack || box.bottom > edge.bottom + slack;

  for (const selector of inView) {
    const found = [...root.querySelectorAll(selector)].filter(forTheEye);
    if (!found.length) faults.add(`nothing shows for ${selector}`);
    for (const el of found.slice(0, 1)) {
      const box = el.getBoundingClientRect();
      // Nothing round a full screen can clip it.
      const boxes = [...around(el.parentElement)].filter((each) => (document.fullscreenElement ?? document.body).contains(each));
      const clippers = boxes.filter((each) => each !== document.body && getComputedStyle(each).overflowY !== "visible");
      const edges = [new DOMRect(0, 0, innerWidth, innerHeight), ...clippers.map((each) => each.getBoundingClientRect())];
      if (edges.some((edge) => beyondX(box, edge) || beyondY(box, edge))) faults.add(`out of view: ${selector}, at ${Math.round(box.top)} to ${Math.round(box.bottom)}`);
      const cover = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)?.closest(".dg-go-on");
      if (cover && !cover.contains(el)) faults.add(`under the main button: ${selector}`);
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode, el = text.parentElement;
    if (!text.data.trim() || !forTheEye(el) || el.closest("select, textarea")) continue;
    const size = parseFloat(getComputedStyle(el).fontSize) * (el.getScreenCTM ? Math.hypot(el.getScreenCTM().a, el.getScreenCTM().b) : 1);
    // A button that shows only an icon keeps its words for a screen reader.
    if (el.matches(".dg-icon") && !size) continue;
    if (size < smallest - 0.05) faults.add(`${size.toFixed(1)} px: ${named(el)}`);
    const range = document.createRange();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    let scrolls = false;
    for (const each of around(el)) {
      const { overflowX, overflowY } = getComputedStyle(each), edge = each.getBoundingClientRect();
      if ((scrolls = /auto|scroll/.test(overflowX + overflowY) && each !== root)) break;
      const holds = overflowX !== "visible" || each.matches("button, td, th");
      if (holds && (beyondX(box, edge) || (each !== root && beyondY(box, edge, size / 3)))) faults.add(`clipped: ${named(el)}`);
      if (each === root) break;
    }
    if (!scrolls && beyondX(box, root.getBoundingClientRect())) faults.add(`past the panel's side: ${named(el)}`);
  }
  for (const chart of [...root.querySelectorAll("img.dg-chart")].filter(forTheEye)) {
    const svg = decodeURIComponent(chart.src), across = Number(svg.match(/viewBox="0 0 ([\d.]+)/)[1]);
    const sizes = [...svg.matchAll(/font-size: ([\d.]+)px/g)].map((found) => found[1] * chart.clientWidth / across);
    if (!(Math.min(...sizes) >= smallest - 0.05 && sizes.length)) faults.add(`${Math.min(...sizes).toFixed(1)} px: the chart “${chart.alt.slice(0, 40)}”`);
  }
  if (document.documentElement.scrollWidth > innerWidth + 1) faults.add("the page scrolls sideways");
  return [...faults];
}
