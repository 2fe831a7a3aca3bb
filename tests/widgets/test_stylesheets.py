"""Traps that Safari's engine sets, in every stylesheet of the package."""

import re
from pathlib import Path

import pytest

import dreamgames

SHEETS = sorted(Path(dreamgames.__file__).parent.rglob("*.css"))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_stylesheet_works_in_webkit(sheet):
    css = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.S)
    # It does not look again when the content arrives.
    assert re.findall(r":has\([^{]*:empty[^{]*", css) == []
    for name in ("user-select", "backdrop-filter"):
        assert len(re.findall(rf"(?<!-){name}:", css)) == css.count(f"-webkit-{name}:"), name
