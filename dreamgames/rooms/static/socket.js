// The line to the host. A message is kept until it is acknowledged, and the host counts it once.
const ENDED = 4000, REPLACED = 4001;
const unacknowledged = new Map();
let socket, tries = 0, retry, silence, stopped = false, hostHere = false;
// The server answers pings in order, so an answered ping shows that all before it has arrived.
let pings = 0, pongs = 0;
const NOT_SENT = "Not sent yet. It will go as soon as this phone is back online.";

const isOpen = () => socket?.readyState === WebSocket.OPEN;
const showLink = (words) => ($("#link").textContent = words);

function send(at, value) {
  // One answer to a moment is enough, however often it is tapped while the line is down.
  for (const [id, message] of unacknowledged) if (message.at === at) unacknowledged.delete(id);
  const message = { id: randomHex(6), at, value };
  unacknowledged.set(message.id, message);
  complain("");
  if (isOpen()) {
    socket.send(JSON.stringify(message));
    ping();
  } else probe();
  const line = socket, receipt = isOpen() ? pings : Infinity;
  setTimeout(() => {
    if (stopped || !unacknowledged.has(message.id)) return;
    if (!isOpen() || (socket === line && pongs < receipt)) showLink(NOT_SENT);
    else if (hostHere && socket === line) showLink("Sent. The host is busy…");
  }, 2500);
}

function ping() {
  pings++;
  socket.send("ping");
  silence ||= setTimeout(connect, 8000);
}

const showReconnecting = () => showLink(unacknowledged.size ? NOT_SENT : "Reconnecting…");

// After a sleep a dead socket still looks open, so silence has to be taken for an answer.
function probe() {
  if (stopped || silence) return;
  if (!isOpen()) return socket?.readyState === WebSocket.CONNECTING || connect();
  ping();
}

function receive(message) {
  silence = clearTimeout(silence);
  tries = 0;
  if (!Object.keys(message).length) pongs++;
  if ("host" in message) {
    hostHere = message.host;
    showLink(hostHere ? "" : "The host has dropped out. Your place is kept until they are back.");
    if (hostHere) for (const each of unacknowledged.values()) socket.send(JSON.stringify(each));
  }
  if (message.view) show(message.view);
  if (unacknowledged.delete(message.ack)) {
    showLink("");
    complain(message.problem || "");
  }
}

function stop(label, note) {
  stopped = true;
  showLink("");
  show({ ...latest, me: {}, blocks: [{ type: "text", tone: "hero", label, note }] });
}

async function lost({ code }) {
  silence = clearTimeout(silence);
  if (code === REPLACED) return stop("Open in another tab", "Play there, or reload this page to play here.");
  showReconnecting();
  const signal = AbortSignal.timeout?.(5000);
  if (code === ENDED || (tries && (await fetch(HERE, { method: "HEAD", signal }).catch(() => ({}))).status === 404)) {
    try {
      localStorage.removeItem(SHELF);
    } catch {}
    return stop("This room has closed", "Thanks for playing!");
  }
  // At random, so that a whole class does not knock at once.
  if (socket.readyState === WebSocket.CLOSED) retry = setTimeout(connect, Math.min(5000, 400 * 2 ** tries++) * (1 + Math.random()));
}

function connect() {
  clearTimeout(retry);
  clearTimeout(silence);
  if (stopped) return;
  if (socket) {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
    showReconnecting();
  }
  pings = pongs = 0;
  silence = setTimeout(connect, 20000);
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${HERE}/socket`);
  socket.onopen = () => socket.send(`hello ${kept.key}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
}
