"""What a launch sets up in JupyterLab."""

import json

from jupyter_server.serverapp import ServerApp
from jupyterlab_server.workspaces_handler import WorkspacesManager
from traitlets.config import Application

from dreamgames.cli import binder_settings
from dreamgames.cli.lab_layout import close_file_browser


def layout(folder):
    return WorkspacesManager(str(folder)).load("default")["data"]["layout-restorer:data"]


def test_the_file_browser_closes_and_the_open_tabs_stay(tmp_path):
    left_open = {
        "main": {"current": "notebook:a.ipynb"},
        "left": {"collapsed": False, "current": "filebrowser"},
    }
    workspace = {"data": {"layout-restorer:data": left_open}, "metadata": {"id": "default"}}
    WorkspacesManager(str(tmp_path)).save("default", json.dumps(workspace))
    close_file_browser(tmp_path)
    assert layout(tmp_path) == {"main": left_open["main"], "left": {"collapsed": True, "visible": True}}


def test_a_damaged_layout_is_replaced(tmp_path):
    close_file_browser(tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_text('{"data": ')
    close_file_browser(tmp_path)
    assert layout(tmp_path)["left"]["collapsed"]


def test_binder_compresses_its_sockets_and_closes_the_file_browser(tmp_path):
    binder_settings.install(tmp_path)
    settings = json.loads((tmp_path / "jupyter_server_config.json").read_text())
    assert settings["ServerApp"]["websocket_compression_options"] is not None
    assert layout(settings["LabApp"]["workspaces_dir"])["left"]["collapsed"]


def test_binders_own_tornado_settings_are_kept(tmp_path):
    ours, binders = tmp_path / "ours", tmp_path / "binders"
    binders.mkdir()
    settings = {"ServerApp": {"tornado_settings": {"headers": {"X-From": "Binder"}}}}
    (binders / "jupyter_server_config.json").write_text(json.dumps(settings))
    binder_settings.install(ours)
    server = ServerApp()
    Application.load_config_file(server, "jupyter_server_config", [str(ours), str(binders)])
    assert server.tornado_settings == {"headers": {"X-From": "Binder"}, "compress_response": True}
