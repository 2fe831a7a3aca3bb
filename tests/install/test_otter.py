"""The manual's example, under the real otter-grader.

It has an environment of its own, since it brings a JupyterLab extension that other tests should not meet.
"""

import os

import nbformat
import pytest

from tests.browser.lab import private_environment
from tests.install.environments import Environment, run
from tests.test_docs import DOCS, blocks

pytestmark = pytest.mark.install


def test_otter_passes_a_right_simulation_and_says_what_is_wrong_with_another(repository, tmp_path):
    environment = Environment(tmp_path / "environment")
    environment.fetch("otter-grader", repository)
    (homework,), (test,) = (
        blocks(language, DOCS / "programmers/checking.md") for language in ("python", "py")
    )
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/q1.py").write_text(test)
    path = os.pathsep.join([str(environment.scripts), os.environ["PATH"]])

    def marked(code):
        cells = [nbformat.v4.new_code_cell(each) for each in (code, "random.seed(1)")]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "homework.ipynb")
        command = environment.scripts / "otter", "check", "homework.ipynb"
        return run(*command, cwd=tmp_path, env={**private_environment(tmp_path), "PATH": path})

    assert "All tests passed" in marked(homework)
    said = marked(homework.replace('!= "clock"', '!= "Clock"'))
    assert "failed" in said
    assert 'Write `"clock"`, not `"Clock"`' in said
