import json

import pydantic
import pytest

from dreamgames.errors import SaveError
from dreamgames.storage.documents import Format

UPGRADES = (lambda old: {"lines": [old["line"]]}, lambda old: old | {"pages": 1})
NOTES = Format("my notes", "a notes file", 2**15, UPGRADES)
FIELDS = {"lines": ["Zoë"], "pages": 1}


def document(version, **fields):
    return json.dumps({"format": "my notes", "version": version, **fields})


def test_every_version_reads_as_the_newest():
    texts = (document(1, line="Zoë"), document(2, lines=["Zoë"]), NOTES.text(FIELDS))
    assert [NOTES.read(text.encode(), "a.json") for text in texts] == [FIELDS] * 3
    assert json.loads(NOTES.text(FIELDS))["version"] == 3


def test_a_document_reads_the_same_after_an_editor_or_a_chat():
    text = json.dumps(NOTES.wrap(FIELDS | {"pages": 1.0}), indent=2, ensure_ascii=False)
    for data in (text.replace("\n", "\r\n").encode("utf-16"), f"```json\n{text}\n```".encode("utf-8-sig")):
        assert repr(NOTES.read(data, "a.json")) == repr(FIELDS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "is empty"),
        ("hello", "not a notes file: it is not JSON"),
        ("[1]", "is JSON, but not a notes file"),
        (document(3)[:15], "cut short"),
        (document(3).replace(",", ";"), "damaged at line 1"),
        (document(4), "newer dreamgames"),
        (document(0), "its version is 0"),
        (document(True), "its version is True"),
        (document(1), "is damaged"),
        pytest.param("9" * 5000, "absurd", id="digits"),
        pytest.param(" " * 2**16, "limit is 32 KB", id="large"),
    ],
)
def test_a_bad_document_is_refused_by_name_with_the_cause(text, cause):
    with pytest.raises(SaveError, match=f"a.json .*{cause}"):
        NOTES.read(text.encode(), "a.json")


def test_a_bad_field_is_named():
    class Notes(pydantic.BaseModel):
        lines: list[str]

    with pytest.raises(SaveError, match=r"damaged at lines\.1: input should be a valid string"):
        NOTES.checked(Notes, {"lines": ["a", 2]}, "a.json")
