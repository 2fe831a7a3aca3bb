"""Driving a panel's widgets with no browser. With no event loop, every animation finishes at once."""

import html
import re

import ipywidgets

from dreamgames.widgets import kit


def walk(widget, hidden=False):
    if hidden or not kit.has_class(widget, "hidden"):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from walk(child, hidden)


def button(session, label):
    """The first visible, enabled button whose label or name starts with `label`, or None."""
    for widget in walk(session.widget):
        named = isinstance(widget, ipywidgets.Button) and not widget.disabled
        if named and (widget.description.startswith(label) or (widget.tooltip or "").startswith(label)):
            return widget
    return None


def click(session, *labels):
    for label in labels:
        found = button(session, label)
        assert found is not None, f"no button {label!r} in: {words(session)[:400]}"
        found.click()


def box(session, description):
    return next(w for w in walk(session.widget) if getattr(w, "description", "") == description)


def markup(session):
    return " ".join(w.value for w in walk(session.widget) if isinstance(w, ipywidgets.HTML))


def words(session):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup(session))).split())


def load_page(session, **page):
    """Tell the panel that a browser has shown it. Returns the browser's storage, kept up to date."""
    areas = {
        "localStorage": dict(page.get("stored", {})),
        "sessionStorage": dict(page.get("stored_for_tab", {})),
    }

    def send(message):
        if store := message.get("store"):
            areas[store["area"]][store["key"]] = store["value"]
            if store["value"] is None:
                del areas[store["area"]][store["key"]]

    session.screen.bridge.send = send
    session.screen.bridge._handle_custom_msg({"page": page}, [])
    return areas
