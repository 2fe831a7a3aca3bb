// What the browser keeps. An area is "localStorage" or "sessionStorage".
const UNOWNED = "dreamgames:";
let prefix = UNOWNED;

// A hub's users share one site, and at school often one browser too.
function storeFor(hubUser) {
  prefix = hubUser ? `dreamgames@${encodeURIComponent(hubUser)}:` : UNOWNED;
}

// Release 1.0 named no user, so only a key with this server's path in it is known to be theirs.
const isInherited = (key) => prefix !== UNOWNED && key.includes(jupyterConfig().baseUrl);

function readAll(area) {
  const under = (start) =>
    Object.keys(window[area])
      .filter((key) => key.startsWith(start))
      .map((key) => [key.slice(start.length), window[area].getItem(key)]);
  try {
    return Object.fromEntries([...under(UNOWNED).filter(([key]) => isInherited(key)), ...under(prefix)]);
  } catch {
    return {}; // A private window may refuse storage, which the first write reports.
  }
}

function write(area, key, value) {
  try {
    if (value === null) window[area].removeItem(prefix + key);
    else window[area].setItem(prefix + key, value);
    if (isInherited(key)) window[area].removeItem(UNOWNED + key);
    return true;
  } catch {
    return false;
  }
}

// A document of facts has its head, then a line for each fact that begins with its key and time.
// The kernel has already read whatever was here under another head.
function mergeFacts({ key, head, lines }) {
  const stored = readOne("localStorage", key) ?? "";
  const old = stored.startsWith(`${head}\n`) ? stored.split("\n") : [];
  const facts = new Map();
  for (const line of [...old, ...lines]) {
    const [, id, time] = line.match(/^\["([\w-]+)",(\d+),.*\],?$/) ?? [];
    if (id && Number(time) >= (facts.get(id)?.time ?? 0)) facts.set(id, { time: Number(time), line: line.replace(/,$/, "") });
  }
  const ids = facts.has("deleted") ? ["deleted"] : [...facts.keys()].sort();
  return write("localStorage", key, `${head}\n${ids.map((id) => facts.get(id).line).join(",\n")}\n]}\n`);
}

function readOne(area, key) {
  try {
    return window[area].getItem(prefix + key);
  } catch {
    return null;
  }
}
