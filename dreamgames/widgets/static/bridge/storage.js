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
