"""One kernel for all of nbval's notebooks, since most of a notebook's time goes on starting and importing."""

import os
import tempfile

import nbval.plugin
from nbval.kernel import RunningKernel


class SharedKernel(RunningKernel):
    def begin_in(self, folder):
        """Forget the last notebook's variables and autosaves."""
        home = tempfile.mkdtemp(dir=os.environ["DREAMGAMES_HOME"])
        code = f"import os; os.chdir({folder!r}); os.environ['DREAMGAMES_HOME'] = {home!r}\n%reset -f"
        reply = self.kc.execute_interactive(code, silent=True, timeout=60)
        assert reply["content"]["status"] == "ok", reply

    def stop(self):
        """It stays for the next notebook."""

    def stop_for_good(self):
        super().stop()


def share_one_kernel(config):
    kernel = None

    def kernel_for(name, cwd, startup_timeout):
        nonlocal kernel
        if kernel is None or not kernel.is_alive():
            kernel = SharedKernel(name, cwd, startup_timeout)
            config.add_cleanup(kernel.stop_for_good)
        kernel.begin_in(cwd)
        return kernel

    nbval.plugin.RunningKernel = kernel_for
