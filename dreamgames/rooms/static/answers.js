// Boxes and ticks that keep their node while the host answers, so that nothing typed is ever wiped.
const SAVE_MS = 900;
let boxes = 0;

// `read` gives what the form holds and `write` puts it there. `check` says what is wrong with it, if anything.
function answerForm(data, children, { read, write, check, saves, blank }) {
  const { at } = data;
  let sent = data.sent ?? blank, saving, submitted;
  const button = data.send && el("button.send", {}, data.send);
  const state = el("p.state", { role: "status" });
  const problem = el("p.problem", { role: "alert" });
  const form = el("form.answer", { noValidate: true }, children, button, problem, saves && state);
  const changed = () => `${read()}` !== `${sent}`;
  form.complain = (words) => (problem.textContent = words);
  form.showState = () => {
    const words = waiting(at) ? (hostHere ? "Saving…" : "Kept on this device") : changed() ? "Not saved yet" : `${sent}` ? "Saved" : "";
    if (state.textContent !== words) state.textContent = words;
    state.classList.toggle("saved", words === "Saved");
  };
  form.save = () => {
    saving = clearTimeout(saving);
    const wrong = check();
    if (wrong) form.complain(wrong);
    else if (changed() || waiting(at)) send(at, read());
  };
  form.saveNow = () => saving && form.save();
  form.hear = (fresh) => {
    const untouched = !changed() && !waiting(at);
    sent = fresh.sent ?? blank;
    if (untouched) write(sent);
    saveDraft(at, changed() ? read() : null, `${sent}`);
    form.showState();
    return form;
  };
  form.oninput = (event) => {
    saveDraft(at, read(), `${sent}`);
    form.complain(check() || "");
    form.showState();
    clearTimeout(saving);
    if (saves) event.target.matches("[type=radio], [type=checkbox]") ? form.save() : (saving = setTimeout(form.save, SAVE_MS));
  };
  form.onchange = form.saveNow;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (saves) return form.save();
    const wrong = check() || (!`${read()}`.trim() && (blank === "" ? "Type something first." : "Choose an answer first."));
    form.complain(wrong || "");
    if (wrong) return form.querySelector("input, textarea").focus();
    // However soon after another press it comes, a typed answer is meant. Only its own repeat is not.
    if (submitted !== `${read()}`) lastTap = -Infinity;
    submitted = `${read()}`;
    act(at, read());
  };
  write(draftFor(at, `${sent}`) ?? draftFor(at) ?? sent);
  if (saves && changed() && !waiting(at)) saving = setTimeout(form.save, SAVE_MS);
  form.showState();
  return form;
}

const sameMoment = (data, old) => old?.data.at === data.at && old.data.send === data.send && old.hear(data);

function entry(data) {
  const { label, most, hint = "", long, saves } = data;
  const input = long
    ? el("textarea", { rows: 5, placeholder: hint })
    : el("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "go", placeholder: hint });
  const check = () => {
    const length = [...input.value].length;
    return length > most && `That is ${length.toLocaleString("en")} characters, and the most is ${most.toLocaleString("en")}. Make it shorter.`;
  };
  const write = (text) => (input.value = text);
  return answerForm(data, el("label", {}, label, input), { read: () => input.value, write, check, saves, blank: "" });
}

function ticks(data) {
  const name = `ticks${boxes++}`;
  const inputs = data.options.map(() => el("input", { type: data.several ? "checkbox" : "radio", name }));
  const labels = data.options.map((option, index) => el("label", {}, inputs[index], labelled(option)));
  const read = () => inputs.flatMap((input, index) => (input.checked ? index : []));
  const write = (chosen) => inputs.forEach((input, index) => (input.checked = chosen.includes(index)));
  const long = labels.filter((label) => label.textContent.length > 9);
  for (const label of long) label.classList.add("long");
  const group = el(labels.length - long.length > 4 ? "fieldset.ticks.short" : "fieldset.ticks", {}, el("legend", {}, data.label), labels);
  return answerForm(data, group, { read, write, check: () => false, saves: !data.send, blank: [] });
}

const INPUTS = {
  form: choices,
  taps,
  buttons,
  entry: (data, old) => sameMoment(data, old) || entry(data),
  ticks: (data, old) => sameMoment(data, old) || ticks(data),
};
