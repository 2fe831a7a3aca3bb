// The blocks that take input. Buttons are never `disabled`, which would drop the keyboard's focus.
const DOUBLE_TAP_MS = 400;
let lastTap = -Infinity;

const enable = (button, on) => button.setAttribute("aria-disabled", !on);
const enabled = (button) => button.getAttribute("aria-disabled") !== "true";

// The second half of a double tap could land on whichever button has taken the first one's place.
function act(at, value) {
  if (performance.now() - lastTap < DOUBLE_TAP_MS) return;
  lastTap = performance.now();
  send(at, value);
}

// `read` returns the value to send, or throws words that say what is missing.
function sendingForm(spec, { at, send: label }, children, read) {
  const button = el("button.send", {}, label);
  const form = el(spec, { noValidate: true }, children, button);
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      if (enabled(button)) act(at, read());
    } catch (missing) {
      complain(missing);
    }
  };
  return [form, button];
}

function choices(data) {
  const { at, rows, sent } = data;
  const chosen = [...(draftFor(at)?.length === rows.length ? draftFor(at) : sent || rows.map(() => null))];
  const groups = rows.map((row, place) => {
    const options = row.options.map((option, index) => {
      const onchange = () => {
        chosen[place] = index;
        saveDraft(at, chosen);
        update();
      };
      return el("label", {}, el("input", { type: "radio", name: `row${place}`, checked: chosen[place] === index, onchange }), labelled(option));
    });
    const long = row.options.some((option) => !option.art && option.label.length > 9);
    return el("fieldset", {}, el("legend", {}, labelled(row)), el(long ? "div.options.long" : "div.options", {}, options));
  });
  const [form, button] = sendingForm("form", data, groups, () => {
    const missing = chosen.indexOf(null);
    if (missing < 0) return [...chosen];
    groups[missing].querySelector("input").focus();
    throw `Still to choose: ${rows[missing].label}…`;
  });
  function update() {
    for (const radio of form.querySelectorAll("input")) radio.parentNode.classList.toggle("on", radio.checked);
    const unchanged = `${sent}` === `${chosen}`;
    if (sent) button.textContent = unchanged ? "Handed in" : "Hand in the change";
    enable(button, !unchanged);
  }
  update();
  return form;
}

function taps({ at, labels, length }) {
  const made = [...(draftFor(at) || [])];
  const count = el("b", { role: "status" });
  const tape = el("p.tape");
  const key = (label, change) => el("button", { type: "button", onclick: () => update(change()) }, label);
  const keys = labels.map((label, index) => key(label, () => made.length < length && made.push(index)));
  const parts = [el(labels.length % 3 ? "div.buttons.ways" : "div.options", {}, keys), count, tape, key("Take one back", () => made.pop())];
  const [form, button] = sendingForm("form.taps", { at, send: "Lock it in" }, parts, () => [...made]);
  function update() {
    saveDraft(at, made);
    count.textContent = `${made.length} of ${length}`;
    tape.replaceChildren(...made.map((index) => el("span", {}, labels[index])));
    enable(button, made.length === length);
  }
  update();
  return form;
}

const TICKS = { right: "right", wrong: "not yet", done: "done" };

function buttons({ at, options, look, label }) {
  const finding = look === "steps" || look === "tabs";
  const nodes = options.map((option, index) => {
    const onclick = () => {
      for (const form of main.querySelectorAll("form")) form.saveNow?.();
      if (enabled(button)) (finding ? send : act)(at, index);
    };
    const tick = option.mark && el("span.unseen", {}, `: ${TICKS[option.mark]}`);
    const button = el(`button ${option.on ? "on" : ""} ${option.mark || ""}`, { onclick }, labelled(option), tick);
    enable(button, !!at && !option.off);
    if (finding && option.on) button.setAttribute("aria-current", "step");
    return button;
  });
  const node = el(`${finding ? "nav" : "div"}.buttons.${look}`, {}, nodes);
  if (label) node.setAttribute("aria-label", label);
  return node;
}
