// The line to the host. A message is kept until it is acknowledged, and the host counts it once.
const ENDED = 4000, REPLACED = 4001;
const unacknowledged = new Map(kept.outbox.map((each) => [each.id, each]));
// The ids of those that the host who is here now has been sent.
const posted = new Set();
let socket, tries = 0, retry, silence, stopped = false, hostHere = false, caughtUp = false;
// The server answers pings in order, so an answered ping shows that all before it has arrived.
let pings = 0, pongs = 0;
const NOT_SENT = "Not sent yet. It is kept here, and will go as soon as it can.";
const AWAY = "The host has dropped out. Your place is kept until they are back.";
const TEACHER_AWAY = "Your teacher’s computer is not answering. Carry on: what you send is kept here, and goes when it is back.";

const isOpen = () => socket?.readyState === WebSocket.OPEN;
const showLink = (words) => ($("#link").textContent = words);

function outboxChanged() {
  kept.outbox = [...unacknowledged.values()];
  keep();
  for (const node of main.querySelectorAll("form")) node.showState?.();
}

// In a class's room a device may change hands, so a message waits for whoever wrote it.
const mine = (message) => !kept.lasting || message.who === latest.me?.label;
const waiting = (at) => [...unacknowledged.values()].some((each) => at === undefined ? mine(each) : each.at === at);

function post() {
  if (!isOpen() || !caughtUp) return;
  for (const { who, ...message } of unacknowledged.values()) {
    if (posted.has(message.id) || !mine({ who })) continue;
    posted.add(message.id);
    socket.send(JSON.stringify(message));
  }
}

function send(at, value) {
  // One answer to a moment is enough, however often it is tapped while the line is down.
  for (const [id, message] of unacknowledged) if (message.at === at) unacknowledged.delete(id);
  const message = { id: randomHex(6), at, value, who: latest.me?.label };
  unacknowledged.set(message.id, message);
  outboxChanged();
  complain("");
  post();
  isOpen() ? ping() : probe();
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

const showReconnecting = () => showLink(latest.closed ? "" : waiting() ? NOT_SENT : "Reconnecting…");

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
    showLink(hostHere ? "" : kept.lasting ? TEACHER_AWAY : AWAY);
    posted.clear();
    caughtUp = hostHere && !kept.lasting;
  }
  if (message.view) {
    kept.lasting = message.view.lasting;
    caughtUp = hostHere;
    show(message.view);
  }
  const answered = unacknowledged.get(message.ack);
  if (answered) {
    unacknowledged.delete(message.ack);
    posted.delete(message.ack);
    if (kept.lasting && !message.problem && `${kept.drafts[answered.at]?.value}` === `${answered.value}`) saveDraft(answered.at, null);
    showLink("");
    complain(message.problem || "", answered.at);
    outboxChanged();
  }
  post();
}

function stop(label, note, forGood = true) {
  stopped = forGood;
  showLink("");
  show({ ...latest, closed: true, me: {}, blocks: [{ type: "text", tone: "hero", label, note }] });
}

async function lost({ code }) {
  silence = clearTimeout(silence);
  if (code === REPLACED) return stop("Open in another tab", "Carry on there, or reload this page to carry on here.");
  hostHere = false;
  showReconnecting();
  const signal = AbortSignal.timeout?.(5000);
  if (kept.lasting) {
    // A class's link opens again, after its server has restarted or on another day.
    if (code === ENDED) stop("The room has closed", "Your work is with your teacher. This page carries on when the room opens again.", false);
  } else if (code === ENDED || (tries && (await fetch(HERE, { method: "HEAD", signal }).catch(() => ({}))).status === 404)) {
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
  caughtUp = false;
  silence = setTimeout(connect, 20000);
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${HERE}/socket`);
  socket.onopen = () => socket.send(`hello ${kept.key}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
}
