"""Small builders for panels. A name in `css` stands for the class `dg-<name>` in static/kit.css."""

from typing import TYPE_CHECKING, Any

import ipycanvas
import ipywidgets
import traitlets

from dreamgames.content import pictures
from dreamgames.render import svg
from dreamgames.render.html import Markup, data_url, escape, tag
from dreamgames.render.images import chart_image
from dreamgames.render.palette import COLOURS
from dreamgames.render.tables import Table
from dreamgames.tabletop.seats import Seat

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# ipywidgets has no type annotations.
Widget = Any


def styled(widget: Widget, css: str) -> Widget:
    widget._dom_classes = (*widget._dom_classes, *(f"dg-{name}" for name in css.split()))
    return widget


def set_class(widget: Widget, name: str, on: bool) -> None:
    if on != (f"dg-{name}" in widget._dom_classes):
        (widget.add_class if on else widget.remove_class)(f"dg-{name}")


def show(widget: Widget, visible: object = True) -> None:
    set_class(widget, "hidden", not visible)


def is_shown(widget: Widget) -> bool:
    return "dg-hidden" not in widget._dom_classes


def _left_out() -> Any:
    """In place of a `layout` or `style`, each one more widget to send. The stylesheet does their job."""
    return traitlets.Instance(ipywidgets.Widget, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )


class _Row(ipywidgets.HBox):  # type: ignore[misc]
    layout = _left_out()


class _Column(ipywidgets.VBox):  # type: ignore[misc]
    layout = _left_out()


class Button(ipywidgets.Button):  # type: ignore[misc]
    """One that is `on` looks pressed."""

    style = _left_out()
    on = traitlets.Bool(False)

    @traitlets.observe("on")
    def _look_pressed(self, change: Any) -> None:
        set_class(self, "on", change["new"])


class _EscapingHTML(ipywidgets.HTML):  # type: ignore[misc]
    """Takes no room while empty. WebKit would not notice if the stylesheet asked with `:has(:empty)`."""

    layout = _left_out()
    style = _left_out()

    def __init__(self, value: str) -> None:
        super().__init__(value, _dom_classes=() if value else ("dg-empty",))

    @traitlets.observe("value")
    def _mark_empty(self, change: Any) -> None:
        set_class(self, "empty", not change["new"])

    @traitlets.validate("value")
    def _escape(self, proposal: Any) -> str:
        return str(escape(proposal["value"]))


def markup(value: str = "", css: str = "") -> Widget:
    """Now and whenever its `value` is set, `Markup` shows as markup and any other text as text."""
    return styled(_EscapingHTML(value), f"html {css}")


def row(*children: Widget, css: str = "") -> Widget:
    return styled(_Row(children), f"row {css}")


def column(*children: Widget, css: str = "") -> Widget:
    return styled(_Column(children), f"column {css}")


def field(widget: Widget, css: str = "") -> Widget:
    """A text box, list or slider under its description, or with "bare" for screen readers only.

    A description is read as mathematics, so it never holds users' text.
    """
    return styled(widget, f"field {css}")


def discard(*widgets: Widget) -> None:
    """Free widgets that will not be shown again. A canvas is spared, as closing one kills the others.

    A box that still held a freed widget would stop the whole page from coming back after a reload.
    """
    for widget in widgets:
        if not isinstance(widget, ipycanvas.Canvas):
            if children := getattr(widget, "children", ()):
                widget.children = ()
            discard(*children)
            for part in (getattr(widget, "layout", None), getattr(widget, "style", None), widget):
                if part is not None:
                    part.close()


def badge(seat: Seat) -> Markup:
    return svg.image(svg.badge_picture(seat.colour, seat.shape), "", "dg-badge")


def pair(theme: str, colour: str, shape: str) -> Markup:
    """A player's two figures on their stand."""
    return svg.image(svg.document(56, 64, svg.placed(pictures.piece(theme, colour, shape, "pair"), 28, 54)))


def name_tag(seat: Seat) -> Markup:
    return tag("span", badge(seat), tag("bdi", seat.name), css="dg-name")


def shades(seat: Seat) -> str:
    """The `style` that gives a seat's colours to the stylesheet."""
    main, dark, light = COLOURS[seat.colour]
    return f"--main:{main};--dark:{dark};--light:{light}"


def scrolling(content: Markup, label: str, css: str = "") -> Markup:
    """A region that the keyboard can scroll."""
    return tag("div", content, css=f"dg-scroll {css}", tabindex=0, role="region", aria_label=label)


def table(content: Table, label: str) -> Markup:
    return scrolling(content.html("dg-table"), label)


def details(summary: str, *content: Markup) -> Markup:
    return tag("details", tag("summary", summary), *content)


def chart(figure: "Figure", alt: str, content: Table) -> Markup:
    """A chart with the table behind it."""
    return chart_image(figure, alt) + details("The same as a table", table(content, alt))


def download(
    label: str, file_name: str, data: str | bytes, media_type: str = "application/octet-stream"
) -> Markup:
    return tag("a", label, css="dg-link-button", download=file_name, href=data_url(data, media_type))


def printable(what: str, file_name: str, page: str) -> Markup:
    """A whole HTML document, with a link that downloads it and a button that prints it."""
    button = tag("button", f"Print {what}", css="dg-link-button", type="button")
    return tag("div", download(f"Download {what}", file_name, page, "text/html"), button, css="dg-printable")


def copyable(code: str, what: str) -> Markup:
    """A code with a button that copies it."""
    button = tag("button", f"Copy {what}", css="dg-link-button", type="button")
    return tag("div", tag("code", code, tabindex=0), button, css="dg-copy")
