"""As much of a Binder launch as can be rehearsed without Docker."""

import os
import re
import sys
from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest

from tests.browser.lab import Server
from tests.browser.launcher import outside, play_a_turn, record_requests, run_in_lab
from tests.install.environments import Environment, python_312, run

pytestmark = pytest.mark.install

GUARANTEED_MB = 450
# What matters to us of the image that pip installs on top of.
IN_BASE_IMAGE = (
    "ipykernel ipython ipywidgets jupyter_client jupyter_core jupyter_server jupyterlab jupyterlab_server "
    "jupyter-lsp jupyter-offlinenotebook jupyter-resource-usage mistune nbclient nbconvert-core nbformat "
    "notebook platformdirs pydantic pyzmq tornado traitlets"
)


def base_image_pins():
    lock = (files("repo2docker.buildpacks.conda") / "environment.py-3.12-linux-64.lock").read_text()
    versions = dict(re.findall(r"/([\w-]+)-(\d[\w.]*)-\w+\.(?:conda|tar)", lock))
    return [f"{name.removesuffix('-core')}=={versions[name]}" for name in IN_BASE_IMAGE.split()]


def test_the_dockerfile_installs_the_project_on_python_312(repository):
    dockerfile = run(sys.executable, "-m", "repo2docker", "--no-build", repository)
    steps = [
        r"COPY .*environment-2epy-2d3-2e12-",
        r"COPY .* src/ \$\{REPO_DIR\}/",
        r'RUN .*pip install .*-r "binder/requirements.txt"',
        r"RUN \./binder/postBuild",
    ]
    places = [[found.start() for found in re.finditer(f"(?m)^{step}", dockerfile)] for step in steps]
    assert [len(each) for each in places] == [1] * len(steps), dockerfile
    assert places == sorted(places)


@pytest.fixture(scope="module")
def binder(browser, repository, tmp_path_factory):
    """A server in a clone, under a hub's base URL, in an environment built by the Dockerfile's steps."""
    folder = tmp_path_factory.mktemp("binder")
    clone = folder / "notebooks"
    run("git", "clone", repository, clone)
    image = Environment(folder / "environment", python_312())
    runtime = run(image.python, "-c", "import sys; print('python-%d.%d' % sys.version_info[:2])")
    assert runtime == (clone / "binder/runtime.txt").read_text()
    image.fetch(*base_image_pins())
    image.fetch("-r", "binder/requirements.txt", cwd=clone)
    image.pip("check")
    path = os.pathsep.join([str(image.scripts), os.environ["PATH"]])
    run("./binder/postBuild", cwd=clone, env={**os.environ, "PATH": path})
    links = run(image.scripts / "dreamgames", "binder-link", "https://example.org/a/b", cwd=folder)

    with Server(folder, "/user/x/", image.python) as server:
        # The harness turns news off, which here is postBuild's job.
        for settings in folder.glob("jupyter_config_dir/lab/**/notification.jupyterlab-settings"):
            settings.unlink()
        paths = [parse_qs(urlsplit(link).query)["urlpath"][0] for link in re.findall(r"Link: +(\S+)", links)]
        server.addresses = {
            view: f"{server.url}{path}?token={server.token}"
            for view, path in zip(("lab", "app"), paths, strict=True)
        }
        yield server


@pytest.mark.parametrize("view", ["lab", "app"])
def test_a_turn_under_a_base_url_fits_in_binders_memory(binder, new_page, view, capsys):
    binder.shut_kernels()
    page = new_page(reduced_motion="reduce")
    seen = record_requests(page)
    if view == "lab":
        run_in_lab(page, binder.addresses[view])
    else:
        page.goto(binder.addresses[view])
    play_a_turn(page)
    assert outside(seen, binder) == []
    assert page.get_by_text("Jupyter news").count() == 0
    assert page.locator("#filebrowser:visible").count() == 0

    (kernel,) = binder.kernels()
    server_mb, kernel_mb = (
        each.memory_info().rss / 1e6 for each in (psutil.Process(binder.process.pid), kernel)
    )
    sent = page.evaluate("performance.getEntries().reduce((sum, each) => sum + (each.transferSize || 0), 0)")
    with capsys.disabled():
        print(
            f"\n{view}: server {server_mb:.0f} MB + kernel {kernel_mb:.0f} MB; first load {sent / 1e6:.1f} MB"
        )
    assert server_mb + kernel_mb < GUARANTEED_MB
