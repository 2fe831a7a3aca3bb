// What the browser keeps. An area is "localStorage" or "sessionStorage".
const PREFIX = "dreamgames:";

function readAll(area) {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), window[area].getItem(key)]));
  } catch {
    return {}; // A private window may refuse storage, which the first write reports.
  }
}

function write(area, key, value) {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
