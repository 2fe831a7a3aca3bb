import io
import re
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
import segno

from dreamgames import DreamGamesError, cli
from dreamgames.cli import repository
from tests.browser.lab import CHECKOUT


@pytest.fixture
def link(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))

    def linking(*words):
        with pytest.raises(SystemExit) as ended:
            cli.main(["binder-link", *words])
        out, err = capsys.readouterr()
        assert bool(ended.value.code) == bool(err) != bool(out)
        return out or err

    return linking


def add_remotes(**remotes):
    subprocess.run(["git", "init", "-q"], check=True)
    for name, url in remotes.items():
        subprocess.run(["git", "remote", "add", name, url], check=True)


@pytest.mark.parametrize(
    "url",
    [
        "https://github.com/Owner/games",
        " https://www.GitHub.com/Owner/games.git/\n",
        "http://github.com/Owner/games?tab=readme#play",
        "github.com/Owner/games",
        "git@github.com:Owner/games.git",
        "ssh://git@ssh.github.com:443/Owner/games.git",
        "git://github.com/Owner/games.git",
        "git+https://me:SECRET@github.com/Owner/games.git",
        "https://me@example.org:SEC@RET@github.com/Owner/games",
        "me:SECRET@github.com/Owner/games",
        "https://github.com/Owner/games/pulls",
    ],
)
def test_every_form_of_a_github_address(url):
    assert repository.parse(url).on_binder("HEAD") == "gh/Owner/games/HEAD"


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("git@gitlab.com:school/maths/games.git", "gl/school%2Fmaths%2Fgames"),
        ("https://oauth2:SECRET@gitlab.com/school/games/-/tree/main", "gl/school%2Fgames"),
        ("ssh://git@git.example.org:2222/a/b.git", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb.git"),
        (
            "https://u:SECRET@git.example.org:8443/~a/b?t=SECRET",
            "git/https%3A%2F%2Fgit.example.org%3A8443%2F~a%2Fb",
        ),
    ],
)
def test_other_hosts(url, expected):
    assert repository.parse(url).on_binder("term/1") == f"{expected}/term%2F1"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("/srv/SECRET/games.git", "folder on this computer"),
        ("C:\\SECRET\\games", "folder on this computer"),
        ("file:///srv/games", "folder on this computer"),
        ("git@work:owner/games.git", "ssh alias"),
        ("http://me:SECRET@localhost:3000/a/b", "private name"),
        ("http://192.168.1.4/a/b", "private name"),
        ("https://SECRET@github.com/owner", "names no repository"),
        ("https://me:SEC/RET@github.com/a/b", "not a repository's address"),
        ("https://my.name:12/SECRET@github.com/a/b", "not a repository's address"),
        ("ftp://example.org/a/b", "not a repository's address"),
        ("https://[example.org/a/b", "not a repository's address"),
        ("my games", "not a repository's address"),
        ("", "not a repository's address"),
        ("owner/games", "not a repository's address"),
    ],
)
def test_an_address_that_binder_cannot_use_is_refused_unquoted(url, cause):
    with pytest.raises(DreamGamesError, match=cause) as refused:
        repository.parse(url)
    assert "SEC" not in str(refused.value).upper()


def test_links_badges_and_qr_codes_from_the_remote(link, tmp_path):
    add_remotes(backup="/srv/backup", origin="https://me:SECRET@github.com/owner/games.git")
    said = link()
    start = "https://mybinder.org/v2/gh/owner/games/HEAD?urlpath="
    links = re.findall(r"Link: +(\S+)", said)
    assert links == [f"{start}{route}%2Fnotebooks%2Fplay.ipynb" for route in ("lab%2Ftree", "voila%2Frender")]
    assert "SECRET" not in said
    for view, address in zip(("lab", "app"), links, strict=True):
        assert f"badge_logo.svg)]({address})" in said
        assert (CHECKOUT / parse_qs(urlsplit(address).query)["urlpath"][0].split("/", 2)[2]).is_file()
        for kind in ("svg", "png"):
            expected = io.BytesIO()
            segno.make_qr(address, error="m").save(expected, kind=kind, scale=10, light="white")
            assert (tmp_path / f"binder-links/play-{view}.{kind}").read_bytes() == expected.getvalue()


def test_a_branch_and_a_lesson(link, tmp_path):
    assert "/gh/a/b/spring?" in link("https://github.com/a/b/tree/spring")
    said = link("https://github.com/a/b/tree/spring", "--ref", "v1.0", "--notebook", "3", "--out", "qr")
    assert re.search(r"/gh/a/b/v1\.0\?urlpath=voila%2Frender%2Fnotebooks%2Flessons%2F0?3", said)
    assert len(list((tmp_path / "qr").iterdir())) == 4
    assert "not the name of a branch" in link("github.com/a/b", "--ref", "two words")


@pytest.mark.parametrize(
    ("url", "refs"),
    [
        ("github.com/a/b/tree/feature/x", ("feature/x", "feature")),
        ("github.com/a/b/blob/feature/x/README.md", ("feature/x", "feature")),
        ("github.com/a/b/commits/feature/x", ("feature/x", "feature")),
        ("gitlab.com/a/b/-/tree/feature/x?ref_type=heads", ("feature/x", "feature")),
        ("codeberg.org/a/b/src/branch/feature/x", ("feature/x", "feature")),
        ("bitbucket.org/a/b/src/spring/", ("spring",)),
        ("github.com/a/b/blob/spring/README.md", ("spring",)),
        ("github.com/a/b/tree/refs/heads/spring", ("spring",)),
        ("github.com/a/b/tree/main/notebooks/lessons", ("main",)),
        ("github.com/a/b/releases/tag/term/1", ("term/1",)),
        ("gitlab.com/a/b/-/tags/v1", ("v1",)),
        (f"github.com/a/b/tree/{'1f' * 20}/docs", ("1f" * 20,)),
        ("github.com/a/b/tags", ()),
    ],
)
def test_the_branches_that_an_address_could_mean(url, refs):
    found = repository.parse(url)
    assert (found.path, found.refs) == ("a/b", refs)


def test_a_branch_with_a_slash_is_never_cut_short(link, tmp_path):
    url = "https://github.com/a/b/tree/feature/x"
    assert link(url).endswith(":\n  --ref feature/x\n  --ref feature\n")
    assert not (tmp_path / "binder-links").exists()
    said = link(url, "--ref", "feature/x")
    assert "/gh/a/b/feature%2Fx?" in said
    assert "They open it at feature/x." in said


@pytest.mark.parametrize(
    ("remotes", "cause"),
    [
        (None, "no git remote"),
        ({}, "no git remote"),
        ({"a": "/a", "b": "/b"}, "none is origin"),
        ({"origin": "/srv/games"}, "folder on this computer"),
    ],
)
def test_no_address_is_invented(link, tmp_path, remotes, cause):
    if remotes is not None:
        add_remotes(**remotes)
    assert cause in link()
    assert not (tmp_path / "binder-links").exists()
