// Where a panel is: in the app, in a cell of JupyterLab or Notebook, or somewhere else, such as VS Code.
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

const inApp = () => "voila" in document.body.dataset;
const jupyterConfig = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");

// JupyterLab's model of the cell that holds `el`.
function cellOf(el, manager) {
  const index = el.closest(".jp-CodeCell")?.dataset.windowedListIndex;
  return index === undefined ? undefined : manager.context?.model.cells.get(Number(index));
}

function placeOf(root, manager) {
  const cell = cellOf(root, manager);
  if (cell) return `${manager.context.path}#${cell.id}`;
  const index = [...document.querySelectorAll(".jp-CodeCell")].findIndex((each) => each.contains(root));
  return `${location.pathname}#${index}`;
}

// JupyterLab brings a panel back after a reload only if the notebook on disk holds the cell's output.
function saveNotebook(root) {
  const notebook = root.closest(".jp-NotebookPanel");
  // Saving an untitled notebook would open a dialog that asks for its name.
  if (!notebook || document.title.startsWith("Untitled")) return;
  clearTimeout(notebook.dreamgamesSave);
  notebook.dreamgamesSave = setTimeout(() => {
    const button = notebook.querySelector("[data-jp-item-name=save] jp-button");
    const focused = document.activeElement;
    button?.click();
    // JupyterLab 4.0 has a plain button, which acts as the mouse goes down.
    const plain = notebook.querySelector("button[data-command='docmanager:save']");
    plain?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
    // The toolbar takes the focus when it is clicked.
    focused?.focus({ preventScroll: true });
  }, 1200);
}

// After a reload JupyterLab waits two seconds for a panel's model, and a busy page can miss its arrival.
function redrawMissed(manager) {
  for (const cell of document.querySelectorAll(".jp-CodeCell")) {
    const outputs = cellOf(cell, manager)?.outputs;
    cell.querySelectorAll(".jp-OutputArea-output").forEach((el, index) => {
      const output = !el.children.length && el.textContent.endsWith("model not found") && outputs?.get(index);
      if (output && manager.has_model(output.data[WIDGET_VIEW]?.model_id)) output.setData({});
    });
  }
}
