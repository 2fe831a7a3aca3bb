// Clicks and taps.
const DOUBLE_CLICK_MS = 500;
// Where one place is tapped again and again on purpose, only a true double click is dropped.
const DOUBLE_TAP_MS = 250;

// The second half of a double click may land on whatever has taken the first one's place.
// It counts only on the very same button, and only if that is made to be repeated.
function dropDoubleClicks(root, on) {
  let last = { timeStamp: -Infinity };
  let dropping = false;
  on(root, "pointerdown", ({ target, clientX, clientY, timeStamp, pointerType }) => {
    const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < (pointerType === "touch" ? 16 : 8);
    const pressed = target.closest("button:enabled, canvas");
    const repeated = pressed === last.pressed && pressed?.matches(".dg-repeat");
    const limit = pressed === last.pressed && pressed?.closest(".dg-tapped") ? DOUBLE_TAP_MS : DOUBLE_CLICK_MS;
    dropping = near && timeStamp - last.timeStamp < limit && !repeated;
    if (pressed && !dropping) last = { pressed, clientX, clientY, timeStamp };
  }, true);
  // A canvas acts on the press, and a button on the click. A click made by a key has no detail.
  for (const type of ["mousedown", "click"]) {
    on(root, type, (event) => {
      if (!dropping || !event.detail) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    }, true);
  }
}

// ipycanvas would send every mouse move to the kernel, and block scrolling by wheel or finger.
function calmCanvas(root, on) {
  const types = ["wheel", "mousemove", "mouseout", "mouseup", "touchstart", "touchmove", "touchend", "touchcancel"];
  for (const type of types) {
    // With its touches held back, a tap arrives as a mouse press and a drag scrolls the page.
    on(root, type, (event) => event.target.tagName === "CANVAS" && event.stopPropagation(), true);
  }
  on(root, "mousedown", (event) => {
    if (event.target.tagName === "CANVAS" && event.button) event.stopPropagation();
  }, true);
}
