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
    # Starting otter is the slow part, so the wrong function is a second question of the same homework.
    slip = homework.replace('!= "clock"', '!= "Clock"').replace("one_move", "a_slip")
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/q1.py").write_text(test)
    (tmp_path / "tests/q2.py").write_text(test.replace("q1", "q2").replace("one_move", "a_slip"))
    cells = [nbformat.v4.new_code_cell(code) for code in (homework, slip, "random.seed(1)")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "homework.ipynb")

    path = os.pathsep.join([str(environment.scripts), os.environ["PATH"]])
    command = environment.scripts / "otter", "check", "homework.ipynb"
    said = run(*command, cwd=tmp_path, env={**private_environment(tmp_path), "PATH": path})
    assert "q1 results: All test cases passed" in said
    assert "q2 results: All test cases passed" not in said
    assert 'Write `"clock"`, not `"Clock"`' in said
