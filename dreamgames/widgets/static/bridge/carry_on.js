// Bringing a panel back in a new kernel, by running its own cell and no other.
const START_MS = 90_000;
const OUTPUTS = ["execute_result", "display_data", "stream"];

// Whether this panel replaces one whose Carry on was pressed. A panel inside another goes by the outer one.
function isCarriedOn(root, cell, on) {
  const outer = root.parentElement.closest(".dg");
  if (outer) return outer.dreamgamesCarriedOn ?? (inApp() || Boolean(cell?.dreamgamesCarryOn));
  root.dreamgamesCarriedOn = inApp() || Boolean(cell?.dreamgamesCarryOn);
  on(root, "click", () => { root.dreamgamesCarriedOn = false; }, true);
  // The wait is for any other panels of the same cell.
  if (cell?.dreamgamesCarryOn) setTimeout(() => delete cell.dreamgamesCarryOn, 1000);
  return root.dreamgamesCarriedOn;
}

async function readyKernel(session, name) {
  // JupyterLab may not have noticed a cull yet.
  await session.sessionManager.refreshRunning();
  if (!session.session?.kernel) await session.changeKernel({ name });
  else if (session.session.kernel.status === "dead") await session.restartKernel();
  for (const end = Date.now() + START_MS; Date.now() < end; await sleep(100)) {
    const kernel = session.session?.kernel;
    if (kernel?.connectionStatus !== "connected") continue;
    if (["idle", "busy"].includes(kernel.status)) return kernel;
    // After a restart its status can stay unknown until it is spoken to.
    await Promise.race([kernel.requestKernelInfo().catch(() => {}), sleep(1000)]);
  }
  throw new Error("no kernel started");
}

// own_cell.py does the imports that the cell needs, and returns advice if it needs more than that.
async function prepareFor(kernel, cell, notebook) {
  const others = [...notebook.cells].filter((each) => each !== cell && each.type === "code");
  const sources = [cell, ...others].map((each) => JSON.stringify(each.sharedModel.getSource()));
  const module = '__import__("importlib").import_module("dreamgames.widgets.own_cell")';
  const advice = `${module}.prepare(globals(), ${sources})`;
  const reply = await kernel.requestExecute({ code: "", silent: true, user_expressions: { advice } }).done;
  const result = reply.content.user_expressions.advice;
  if (result.status !== "ok") throw new Error(result.evalue);
  return result.data["application/json"].advice;
}

// The old panel stays, with its notice, unless the cell succeeds.
async function runCell(kernel, cell) {
  const request = { code: cell.sharedModel.getSource(), allow_stdin: false, stop_on_error: false };
  const running = kernel.requestExecute(request, true, { cellId: cell.id });
  const outputs = [];
  running.onIOPub = ({ header, content: { transient, ...content } }) => {
    if (OUTPUTS.includes(header.msg_type)) outputs.push({ ...content, output_type: header.msg_type });
  };
  const { content: reply } = await running.done;
  if (reply.status !== "ok") throw new Error(reply.ename ? `${reply.ename}: ${reply.evalue}` : "it was cancelled");
  cell.clearExecution();
  cell.trusted = true;
  cell.executionCount = reply.execution_count;
  for (const output of outputs) cell.outputs.add(output);
}

// A new server has a fresh copy of the notebook, and JupyterLab would ask which to keep when it next saves.
// If that copy has no cell that this one lacks, saving over it loses nothing.
async function passOverFreshCopy(context, serverSettings) {
  const file = await ask(serverSettings, `contents/${context.path.split("/").map(encodeURIComponent).join("/")}`);
  const ours = new Set([...context.model.cells].map((each) => each.sharedModel.getSource()));
  if (file?.content?.cells.every(({ source }) => ours.has([source].flat().join("")))) {
    context._updateContentsModel?.({ ...file, content: undefined });
  }
}

// Returns the action behind Carry on, which resolves to advice if the user has something to run.
function carryOnAction(cell, manager) {
  const source = cell?.sharedModel.getSource();
  const { name, serverSettings } = manager?.kernel ?? {};
  return async () => {
    // Without a server a reload would end on the browser's error page, out of reach of its storage.
    if (!(await ask(serverSettings, "kernels"))) return "The server is not answering. Try again in a moment.";
    if (inApp()) return location.reload();
    if (!cell) return "Run the code that made this panel again.";
    // It stays set if the cell has to be run by hand.
    cell.dreamgamesCarryOn = true;
    try {
      const kernel = await readyKernel(manager.context.sessionContext, name);
      // JupyterLab 4.4 would go on sending widgets' messages to a subshell of the old kernel.
      kernel.commsOverSubshells = "disabled";
      if (cell.sharedModel.getSource() !== source) {
        return "This panel’s cell has been edited, so run it yourself: click in it and press Shift+Enter.";
      }
      await passOverFreshCopy(manager.context, serverSettings);
      return (await prepareFor(kernel, cell, manager.context.model)) || (await runCell(kernel, cell));
    } catch (problem) {
      return `That did not work (${problem.message}). Run the cells above this panel, and then its own.`;
    }
  };
}
