"""HTML that escapes by type: a `str` is text wherever it goes, and only `Markup` is markup.

Build with `tag`, `join` and `Markup("<b>{}</b>").format(...)`. An f-string shows as text.
"""

import base64
from collections.abc import Iterable

from markupsafe import Markup, escape

__all__ = ["NO_MATHS", "Markup", "data_url", "escape", "image", "join", "style_sheet", "tag"]

# The classes that keep MathJax off users' text.
NO_MATHS = "tex2jax_ignore mathjax_ignore"
_VOID = ("br", "hr", "img", "input", "meta")


def _text(part: object) -> str:
    """As markup, in a plain `str`, which is many times quicker to put together."""
    return str.__str__(part) if type(part) is Markup else str.__str__(escape(part))


def join(parts: Iterable[object], between: str = "") -> Markup:
    return Markup(_text(between).join(map(_text, parts)))  # noqa: S704


def tag(name: str, /, *content: object, css: str = "", **attributes: object) -> Markup:
    """An element. `css` is its class, `aria_label` is aria-label, and an attribute that is None is left out.

    >>> print(tag("p", "1 < 2", tag("br"), css="dg-soft", aria_label='"so"', id=None))
    <p class="dg-soft" aria-label="&#34;so&#34;">1 &lt; 2<br></p>
    """
    given = {"class": css or None, **attributes}
    written = "".join(
        f' {_text(key.replace("_", "-"))}="{_text(value)}"'
        for key, value in given.items()
        if value is not None
    )
    name = _text(name)
    rest = "" if name in _VOID else f"{''.join(map(_text, content))}</{name}>"
    return Markup(f"<{name}{written}>{rest}")  # noqa: S704


def style_sheet(css: str) -> Markup:
    """For the package's own styles, which are not escaped."""
    return tag("style", Markup(css))  # noqa: S704


def data_url(data: str | bytes, media_type: str) -> str:
    encoded = base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
    return f"data:{media_type};base64,{encoded}"


def image(data: str | bytes, media_type: str, alt: str, css: str = "", **attributes: object) -> Markup:
    return tag("img", css=css, alt=alt, src=data_url(data, media_type), **attributes)
