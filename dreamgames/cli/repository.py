"""A git repository's public address, from whatever form a remote or a person gives it in."""

import ipaddress
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from dreamgames.cli import git
from dreamgames.errors import SetupError

_EXAMPLE = "Give one like https://github.com/OWNER/REPOSITORY"
_OTHER_NAMES = {
    "www.github.com": "github.com",
    "ssh.github.com": "github.com",
    "www.gitlab.com": "gitlab.com",
    "altssh.gitlab.com": "gitlab.com",
    "altssh.bitbucket.org": "bitbucket.org",
}
# On these, a repository is always OWNER/NAME, and whatever follows is one of its pages.
_TWO_STEP_HOSTS = ("github.com", "bitbucket.org", "codeberg.org")
# How the address of a page begins, when a branch, tag or commit comes next.
_PAGES_OF_A_REF = re.compile(
    r"(?P<kind>tree|blob|commits?|tags|releases/tag|src(?:/branch|/tag|/commit)?)/(?:refs/(?:heads|tags)/)?"
)
# git allows no branch main/x beside main, and a commit has no slash.
_WHOLE_REF = re.compile(r"main|master|HEAD|[0-9a-f]{40}")
_SCHEMES = ("https", "http", "ssh", "git")


@dataclass(frozen=True)
class Repository:
    """Has no room for a user name, password or query, so that none can reach a link.

    `refs` are the branches, tags or commits that the address could mean.
    """

    scheme: str
    host: str
    path: str
    refs: tuple[str, ...] = ()

    @property
    def url(self) -> str:
        return f"{self.scheme}://{self.host}/{quote(self.path, safe='/~')}"

    def on_binder(self, ref: str) -> str:
        """The part of a BinderHub link after /v2/."""
        name = self.path.removesuffix(".git")
        if self.host == "github.com":
            where = f"gh/{quote(name)}"
        elif self.host == "gitlab.com":
            where = f"gl/{quote(name, safe='')}"
        else:
            where = f"git/{quote(self.url, safe='')}"
        return f"{where}/{quote(ref, safe='')}"


def _as_url(text: str) -> str:
    text = text.strip().strip("<>\"'").removeprefix("git+")
    if re.match(r"file:|[A-Za-z]:[\\/]|[./\\~]", text):
        raise SetupError(
            f"That repository is a folder on this computer, which Binder cannot reach. {_EXAMPLE}"
        )
    if "://" in text:
        return text
    # git's short form for ssh is [user@]host:path.
    short = re.fullmatch(r"((?:[^/]*@)?[^/:@]+):([^@]*)", text)
    if short:
        return f"ssh://{short[1]}/{short[2]}"
    if "." not in text.partition("/")[0]:
        raise ValueError("no host")
    return f"https://{text}"


def _is_public(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        named = re.fullmatch(r"([\w-]+\.)+[a-z][\w]+", host)
        return bool(named) and not host.endswith((".local", ".localhost", ".internal", ".lan"))


def _possible_refs(page: str) -> tuple[str, ...]:
    """`tree/a/b` may be the branch a/b, or the folder b on the branch a."""
    opening = _PAGES_OF_A_REF.match(page)
    if not opening:
        return ()
    rest = page[opening.end() :]
    if opening["kind"] in ("tags", "releases/tag"):
        return (rest,)
    steps = rest.split("/")
    if _WHOLE_REF.fullmatch(steps[0]):
        return (steps[0],)
    if opening["kind"] == "blob" and len(steps) > 1:
        steps.pop()  # It is a file's name.
    return tuple("/".join(steps[:length]) for length in range(len(steps), 0, -1))


def parse(text: str) -> Repository:
    """No message quotes `text`, which may hold a password."""
    unreadable = SetupError(f"That is not a repository's address. {_EXAMPLE}")
    try:
        parts = urlsplit(_as_url(text))
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise unreadable from None
    # An @ past the host means that a password had a slash in it, and that the rest was misread.
    stray = "@" in parts.path + parts.query + parts.fragment
    if stray or parts.scheme not in _SCHEMES or len(text) > 2000 or re.search(r"\s", text.strip()):
        raise unreadable
    host = _OTHER_NAMES.get(host, host)
    if not _is_public(host):
        raise SetupError(
            f"That host is an ssh alias or a private name, which Binder cannot reach. {_EXAMPLE}"
        )

    steps = [unquote(step) for step in parts.path.split("/") if step]
    page: list[str] = []
    if host in _TWO_STEP_HOSTS:
        steps, page = steps[:2], steps[2:]
    elif "-" in steps:
        steps, page = steps[: steps.index("-")], steps[steps.index("-") + 1 :]
    if len(steps) < (2 if host in (*_TWO_STEP_HOSTS, "gitlab.com") else 1):
        raise SetupError(f"That address names no repository. {_EXAMPLE}")
    refs = _possible_refs("/".join(page))

    web = parts.scheme in ("http", "https")
    host = f"[{host}]" if ":" in host else host
    if web and port not in (None, 80, 443):
        host = f"{host}:{port}"
    return Repository(parts.scheme if web else "https", host, "/".join(steps), refs)


def from_remote(folder: Path) -> Repository:
    """The remote called origin, or else the only one."""
    remotes = (git.ask(folder, "remote") or b"").decode(errors="replace").split()
    if "origin" not in remotes and len(remotes) != 1:
        cause = (
            "There are several git remotes, and none is origin" if remotes else "There is no git remote here"
        )
        raise SetupError(
            f"{cause}. Push the project to a public repository, "
            "then run this in its checkout or give its address: dreamgames binder-link URL"
        )
    remote = "origin" if "origin" in remotes else remotes[0]
    try:
        return parse((git.ask(folder, "remote", "get-url", "--", remote) or b"").decode(errors="replace"))
    except SetupError as error:
        raise SetupError(f"The git remote {remote} will not do. {error}") from None
