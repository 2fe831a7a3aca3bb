import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import dreamgames as dg
from dreamgames.classroom.gradebook import list_reading
from dreamgames.errors import SaveError
from dreamgames.storage import codes, files

SAMPLES = Path(__file__).parents[1] / "samples"
WESTERN = (
    "Zoë|café|Équipe|José|Müller|Ñandú|Søren|it’s|“hi”|€5|naïve|Åsa|Straße|a – b|Chloé…|João|½|Inês|Šárka"
    "|Hélène|Émile|Ömer"
)
FILES = (
    '{{"format": "save", "name": "{}"}}',
    "deck,text\ngreen,{}\n",
    "# {}\nhours = 6\nspinners = []\n",
    "Name,Left,Right\nAmy,1,2\n{},3,4\n",
)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_short_file_with_one_accent(encoding):
    texts = [file.format(word) for file in FILES for word in WESTERN.split("|")]
    assert [files.decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "José Muñoz,María Peña,Iñigo Núñez,Sofía Ibáñez,Raúl Gómez"),
        ("cp1254", "Ayşe Yılmaz,Çağla Şahin,Gökhan Doğan,İrem Öztürk,Barış Kılıç"),
        ("cp1252", "Léa Lefèvre,Chloé Martin,Jérôme Rivière,François Dubois,Inès Lemaître"),
        ("cp1252", "Jürgen Müller,Jörg Weiß,Lena Schröder,Käthe Krüger,Paul Jäger"),
    ],
)
def test_a_class_list_in_a_latin_code_page(encoding, names):
    text = "\n".join(["Name", *names.split(","), ""])
    assert files.decode(text.encode(encoding)) == text


CLASSES = {
    "cp1250": "Łukasz Wójcik,Małgorzata Dąbrowska,Paweł Zieliński,Anna Woźniak,Michał Zając,Żaneta Król",
    "mac-roman": "Léa Lefèvre,Chloé Martin,Jérôme Rivière,François Dubois,Inès Lemaître,Hélène Roux",
}


@pytest.mark.parametrize("encoding", CLASSES)
def test_a_class_list_in_another_latin_page(encoding):
    names = CLASSES[encoding].split(",")
    [sheet] = list_reading.sheets_in("\n".join(names).encode(encoding), "9B.csv")
    assert [row.cells[0] for row in sheet] == names


def test_letters_that_matter_are_right_or_both_readings_are_named():
    texts, refusals = [file.format(word) for file in FILES for word in WESTERN.split("|")], []
    for text in texts:
        try:
            assert files.decode(text.encode("cp1252"), "f", SaveError) == text
        except SaveError as doubt:
            western, other = doubt.__cause__.readings
            assert western in text and f"“{western}” could be “{other}”" in str(doubt)
            refusals.append(str(doubt))
    assert 0 < len(refusals) < len(texts) / 5 and all("Save it as UTF-8" in each for each in refusals)


def test_a_quiz_from_an_old_mac_is_not_garbled(tmp_path):
    prompt = "Zoë says “it’s a café” – is she right?"
    (tmp_path / "q.toml").write_text(
        f'title = "T"\n[[question]]\nprompt = "{prompt}"\nanswer = 1', "mac-roman"
    )
    with pytest.raises(dg.DreamGamesError, match="could be “Zoë”"):
        dg.Quiz.load(tmp_path / "q.toml")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "Вяжет шарф для кошки"),
        ("cp1253", "Πλέκει ένα κασκόλ"),
        ("cp1255", "אוהב לסרוג צעיף"),
        ("shift_jis", "編み物が好きです"),
        ("euc_kr", "뜨개질을 좋아해요"),
        ("big5", "喜歡編織圍巾"),
    ],
)
def test_other_encodings(encoding, words):
    text = f"deck,text\ngreen,{words}\n"
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"", ""),
        (b"\xef\xbb\xbfcaf\xe9\r\n\x1a", "café\n"),
        ("café\0\0".encode(), "café"),
        ("café \ufffd".encode(), "café \ufffd"),
        (b"a,b\n" * 60_000 + b"Zo\xeb", "a,b\n" * 60_000 + "Zoë"),
    ],
    ids=["empty", "a mark on Windows text", "padded", "already damaged", "a late accent"],
)
def test_untidy_files(data, text):
    assert files.decode(data) == text


@pytest.mark.parametrize(("name", "first"), [("cp1251", "Вяжет шарф"), ("gbk", "喜欢编织")])
def test_card_packs_from_other_systems(name, first, tmp_path):
    dg.CardPack.load(SAMPLES / "encodings" / f"cards-{name}.csv").save(tmp_path / "pack.csv")
    assert first in (tmp_path / "pack.csv").read_text(encoding="utf-8")


def test_utf_8_is_read_without_loading_the_detector():
    program = (
        "import sys; from dreamgames.storage import files; files.decode(b'Zo\\xc3\\xab');"
        "sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_write_clears_only_our_stale_drafts(tmp_path):
    stale, recent, theirs = (tmp_path / n for n in (f".{'a' * 12}.part", f".{'b' * 12}.part", ".film.part"))
    for draft in (stale, recent, theirs):
        draft.touch()
    for draft in (stale, theirs):
        os.utime(draft, (0, 0))
    written = files.write_atomically(tmp_path / "game.json", "{}", SaveError)
    assert set(tmp_path.iterdir()) == {recent, theirs, written}


@pytest.mark.parametrize(
    ("platform", "refusals", "kept"), [("win32", 3, "new"), ("win32", 99, "old"), ("linux", 1, "old")]
)
def test_windows_is_asked_again_when_it_refuses_a_replace(tmp_path, platform, refusals, kept):
    file = tmp_path / "game.json"
    file.write_text("old")
    answers = iter([PermissionError(13, "Access is denied")] * refusals)

    def replace(draft, target):
        if refusal := next(answers, None):
            raise refusal
        os.replace(draft, target)

    with (
        mock.patch.object(files, "sys", platform=platform),
        mock.patch.object(files.time, "sleep"),
        mock.patch.object(Path, "replace", replace),
    ):
        if kept == "new":
            files.write_atomically(file, "new", SaveError)
        else:
            with pytest.raises(SaveError, match="access is denied"):
                files.write_atomically(file, "new", SaveError)
    assert (file.read_text(), list(tmp_path.iterdir())) == (kept, [file])


def test_a_class_code_is_called_one():
    with pytest.raises(SaveError, match="class code"):
        dg.resume(codes.encode("S", 1, {}))
