// Runs before a page's own scripts, and tells a test when the page is ready for its next press.
window.watched ??= (() => {
  // A little longer than the panels' and the phones' own guards against a double press.
  const DOUBLE_PRESS_MS = 520;
  const STILL_MS = 60;
  // A kernel that is busy or dead never answers, and a page may never be still.
  const LONGEST_WAIT_MS = 2000;
  // Each message's id, with the press that sent it, if any.
  const unanswered = new Map();
  const lastPressOf = new WeakMap();
  let lastPress = { at: -Infinity };
  let lastMessageAt = -Infinity;
  // The widget manager greets each kernel once it can show that kernel's widgets.
  let greeting, isGreeted = false;

  const since = (time) => performance.now() - time;
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const opening = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data.slice(0, 2000)));

  window.WebSocket = class extends WebSocket {
    constructor(url, ...rest) {
      super(url, ...rest);
      this.toKernel = String(url).includes("/api/kernels/");
      if (!this.toKernel) return;
      this.addEventListener("close", () => unanswered.clear());
      this.addEventListener("message", ({ data }) => {
        lastMessageAt = performance.now();
        if (greeting && !isGreeted) isGreeted = opening(data).includes(greeting);
        const text = unanswered.size ? opening(data) : "";
        if (!/"execution_state": ?"idle"/.test(text)) return;
        for (const [id, press] of unanswered) {
          if (!text.includes(id)) continue;
          unanswered.delete(id);
          // The kernel's guard runs from when the press reached it, which may be late.
          if (press) press.at = lastMessageAt;
        }
      });
    }

    send(data) {
      const text = this.toKernel ? opening(data) : "";
      if (text.includes('"jupyter.widget.control"')) greeting = text.match(/"msg_id":"([^"]+)"/)[1];
      if (text.includes('"comm_msg"')) {
        unanswered.set(text.match(/"msg_id":"([^"]+)"/)[1], text.includes('"click"') && lastPress);
      }
      super.send(data);
    }
  };

  addEventListener("click", (event) => {
    const button = event.target.closest?.("button, canvas");
    if (!button) return;
    lastPress = { at: performance.now(), x: event.clientX, y: event.clientY };
    lastPressOf.set(button, lastPress);
  }, true);

  async function settled() {
    const start = performance.now();
    do await sleep(20);
    while ((unanswered.size || since(lastMessageAt) < STILL_MS) && since(start) < LONGEST_WAIT_MS);
    unanswered.clear();
  }

  // A panel guards the last click's place and each button's own last press. A phone guards every button.
  function guardedSince(button) {
    if (!button?.closest(".dg")) return lastPress.at;
    button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = button.getBoundingClientRect();
    const near = Math.hypot(x + width / 2 - lastPress.x, y + height / 2 - lastPress.y) < 18;
    return near ? lastPress.at : (lastPressOf.get(button)?.at ?? -Infinity);
  }

  async function readyToPress(button) {
    await settled();
    await sleep(Math.max(0, DOUBLE_PRESS_MS - since(guardedSince(button))));
    return Boolean(button?.isConnected && !button.disabled && button.getClientRects().length);
  }

  return { settled, readyToPress, widgetsReady: () => isGreeted };
})();
