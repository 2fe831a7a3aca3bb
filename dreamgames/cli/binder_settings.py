"""The settings of a Binder's Jupyter server, which binder/postBuild installs."""

import json
import shutil
from pathlib import Path

from dreamgames.cli.lab_layout import close_file_browser


def install(config_folder: Path) -> None:
    """Those of the dreamgames command, with compression, because a class shares its school's line."""
    shutil.copytree(Path(__file__).with_name("jupyter"), config_folder, dirs_exist_ok=True)
    workspaces = config_folder / "dreamgames-workspaces"
    close_file_browser(workspaces)

    file = config_folder / "jupyter_server_config.json"
    settings = json.loads(file.read_bytes())
    settings["LabApp"]["workspaces_dir"] = str(workspaces)
    settings["ServerApp"]["websocket_compression_options"] = {"compression_level": 6}
    file.write_text(json.dumps(settings, indent=2), encoding="utf-8")
    # JSON would replace Binder's own tornado_settings, and only Python can add to them.
    with file.with_suffix(".py").open("a", encoding="utf-8") as script:
        script.write('\nc.ServerApp.tornado_settings.update({"compress_response": True})\n')
