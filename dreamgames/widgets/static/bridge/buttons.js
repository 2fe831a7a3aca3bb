// The buttons that only the page can serve: uploads, copying, printing and the full screen.
const CHUNK = 1 << 20;

// Files go in pieces, because one message of over 10 MB would close the kernel's connection.
function chooseFiles(model, id, { accept, limit, multiple }) {
  const input = element("input", { type: "file", accept, multiple });
  input.onchange = async () => {
    for (const file of input.files) {
      const data = await file.slice(0, file.size > limit ? 0 : limit).arrayBuffer();
      for (let start = 0; start === 0 || start < data.byteLength; start += CHUNK) {
        const piece = { id, name: file.name, size: file.size, start, last: start + CHUNK >= data.byteLength };
        model.send({ file: piece }, undefined, [data.slice(start, start + CHUNK)]);
      }
    }
  };
  input.click();
}

function handleUploads(root, on, model) {
  on(root, "click", ({ target }) => {
    for (const [id, upload] of Object.entries(model.get("uploads"))) {
      if (target.closest(`.${id}`)) chooseFiles(model, id, upload);
    }
  });
}

// Returns a function that says whether a button has been pressed here in the last minute.
// Until this tab has had a press, `data-used` is missing, and the styles can keep secrets off it.
function followPresses(root, on) {
  let last = -Infinity;
  root.toggleAttribute("data-used", readOne("sessionStorage", "used") !== null);
  on(root, "click", () => {
    last = performance.now();
    root.toggleAttribute("data-used", true);
    write("sessionStorage", "used", "yes");
  }, true);
  return () => performance.now() - last < 60_000;
}

function saveFile(name, data) {
  const href = URL.createObjectURL(new Blob([data]));
  element("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function handleCopying(root, on, say) {
  on(root, "click", async ({ target }) => {
    if (!target.matches(".dg-copy button")) return;
    const code = target.parentElement.querySelector("code");
    getSelection().selectAllChildren(code);
    const copied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
    target.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    say(target.textContent);
  });
}

// The page to print is the one that the link beside the button downloads. No script in it may run.
function handlePrinting(root, on) {
  on(root, "click", async ({ target }) => {
    if (!target.matches(".dg-printable button")) return;
    const srcdoc = await (await fetch(target.parentElement.querySelector("a").href)).text();
    const frame = element("iframe", { className: "dg-unseen dg-printing", title: "The page to print", tabIndex: -1, srcdoc });
    frame.sandbox = "allow-same-origin allow-modals";
    frame.onload = () => frame.contentWindow.print();
    root.querySelector(".dg-printing")?.remove();
    root.append(frame);
  });
}

// An iPhone has no full screen for an element, so there the panel only grows.
function handleProjector(root, on) {
  let leavingByButton = false;
  on(root, "click", ({ target }) => {
    if (!target.closest(".dg-projector")) return;
    if (!root.classList.contains("dg-large")) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) {
      leavingByButton = true;
      document.exitFullscreen();
    }
  });
  on(root, "fullscreenchange", () => {
    if (!document.fullscreenElement && !leavingByButton) first(root, ".dg-projector.dg-on")?.click();
    leavingByButton = false;
  });
}
