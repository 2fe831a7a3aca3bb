// Focus follows the play, but only while the player's attention is in this panel.
function followFocus(root, on, place) {
  let attended = false;
  let reclaiming = false;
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
      if (type === "pointerdown") [wanted, reclaiming] = [null, false];
      attended = root.contains(event.target);
      if (attended) write("sessionStorage", "focus", place);
      // JupyterLab focuses its notebook when it has finished loading.
      else if (reclaiming) setTimeout(() => reclaiming && reclaim());
    }, true);
  }
  on(document, "keydown", () => { reclaiming = false; }, true);
  // JupyterLab would move focus to the cell, and its shortcuts would then take the keys.
  on(root, "mousedown", (event) => event.stopPropagation());
  // Shift+Enter leaves the caret in a new, empty cell, where Tab only types spaces.
  const invite = () => {
    const [cell, active] = [root, document.activeElement].map((el) => el?.closest(".jp-Cell"));
    const blank = active?.querySelector(".cm-content")?.textContent === "";
    attended ||= Boolean(cell) && (active === cell || (blank && active === cell.nextElementSibling));
    settle();
  };
  // After a reload the keys go back to the panel that last had them, or else to one that is in view.
  const reclaim = () => {
    const last = readAll("sessionStorage").focus;
    const { top, bottom } = root.getBoundingClientRect();
    const alone = document.querySelector(".dg") === root && !last?.startsWith(place.split("#")[0]);
    const mine = last === place || (alone && top < innerHeight && bottom > 0);
    reclaiming = mine && !document.activeElement?.closest("input, textarea, .cm-editor, .jp-Dialog, .dg");
    attended ||= reclaiming;
    settle();
  };
  return { settle, invite, reclaim, want: (selector) => { wanted = selector; settle(); } };
}

function keepKeys(root, on) {
  // Focus lags behind the keys of a "typed" button, so Enter straight after one goes the same way.
  let typing = false;
  on(root, "pointerdown", () => { typing = false; }, true);
  on(root, "keydown", (event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (chord && event.key === "s") return; // Saving the notebook still works.
    event.stopPropagation();
    if (chord || event.target.closest("input:not([type=checkbox]), textarea, select, .noUi-handle")) return;
    const goesOn = [" ", "Enter"].includes(event.key);
    const spare = event.target === root && goesOn;
    const typedEnter = typing && goesOn && first(root, ".dg-sheet") && first(root, ".dg-typed-enter");
    const button = typedEnter || first(root, spare ? "button.dg-next" : `.dg-key-${CSS.escape(event.key.toLowerCase())}`);
    typing = Boolean(button?.matches(".dg-typed, .dg-typed-enter"));
    if (button || spare || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (button && !event.repeat) button.click();
  });
}
