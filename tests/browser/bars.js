// The bars on show, as the browser has laid them out, beside the numbers that the student can read.
(root) => {
  const all = (el, selector) => [...el.querySelectorAll(selector)];
  const showing = (selector) => all(root, selector).filter((el) => el.checkVisibility());
  const number = (words) => {
    const found = words.replaceAll(",", "").replace(" in ", "/").replace("−", "-").match(/(-?[\d.]+)(?:\/(\d+))?(%)?/);
    return found ? found[1] / (found[2] ?? 1) / (found[3] ? 100 : 1) : null;
  };
  const box = (el) => el.getBoundingClientRect();
  const relative = (values) => values.map((each) => each / (Math.max(...values) || 1));
  const charts = [];

  const rows = (kind, pairs) => pairs.length && charts.push({
    kind, top: 1, drawn: relative(pairs.map(([bar]) => box(bar).width)), columns: [relative(pairs.map(([, words]) => number(words)))],
  });
  for (const table of showing(".dg-bars")) rows("rows", all(table, "td > i").map((bar) => [bar, bar.parentElement.textContent]));
  for (const list of showing("ul, ol")) rows("list", all(list, ".bar > i").map((bar) => [bar, bar.closest("li").querySelector(":scope > b").textContent]));

  // An upright bar is read off its own axis, and must be a column of the table behind its chart.
  const upright = (kind, chart, bars, ticks) => {
    if (!bars.length) return;
    const [low, high] = [ticks[0], ticks.at(-1)].map((tick) => [number(tick.textContent), box(tick).top]);
    const scale = (high[0] - low[0]) / (low[1] - high[1]);
    let near = chart;
    while (near !== root && !near.querySelector("details table")) near = near.parentElement;
    const columns = all(near, "details table").flatMap((table) => {
      const body = all(table, "tbody tr").map((row) => [...row.cells].map((cell) => number(cell.textContent)));
      return body[0].map((_, at) => body.map((row) => row[at]).filter((each) => each !== null)).slice(1);
    });
    charts.push({ kind, top: high[0], drawn: bars.map((bar) => box(bar).height * scale), columns });
  };
  for (const sketch of showing(".dg-sketch")) upright("sketch", sketch, all(sketch, ".dg-s-bar"), all(sketch, ".dg-s-rule + .dg-s-tick"));
  for (const image of showing("img.dg-chart")) {
    const copy = document.body.appendChild(document.createElement("div"));
    copy.innerHTML = decodeURIComponent(image.src).replace(/^.*?(?=<svg)/s, "");
    const bars = all(copy, "[id=exact-bar] path");
    upright("closing", image, bars, bars.length && all(bars[0].closest("[id^=axes]"), "[id^=ytick] text"));
    copy.remove();
  }
  return charts;
}
