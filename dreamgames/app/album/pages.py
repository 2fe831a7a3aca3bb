"""The album as HTML, for the panel and for paper."""

from collections.abc import Mapping, Sequence

from dreamgames.app.album.books import Book, PictureSet, Place, places
from dreamgames.app.album.stickers import Sticker
from dreamgames.render import paper, svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.wording import listed, sentence, shortened

Owners = Mapping[str, Sequence[Sticker]]
STYLES = packaged("dreamgames.app.album", "album.css")
_SHOWN_AT_THE_END = 6


def filled(within: Book | PictureSet, owners: Owners) -> int:
    return sum(place.id in owners for place in within.places)


def _place(place: Place, stickers: Sequence[Sticker], latest: str) -> Markup:
    if not stickers:
        blank = svg.image(place.blank(), "Not found yet")
        return tag("li", blank, tag("span", place.hint), css=f"dg-place dg-blank dg-a-{place.shape}")
    names = listed([each.who for each in stickers])
    badges = tag("i", *(kit.badge(each.seat) for each in stickers[:4]), title=names)
    new = tag("em", "New!") if any(each.game == latest for each in stickers) else ""
    picture = svg.image(place.picture(stickers[0]), f"Found by {names}")
    return tag("li", picture, tag("span", place.title), badges, new, css=f"dg-place dg-a-{place.shape}")


def _set(each: PictureSet, owners: Owners, latest: str) -> Markup:
    have, size = filled(each, owners), len(each.places)
    count = tag("small", "★ Complete!" if have == size else f"{have} of {size}")
    row = tag("ul", *(_place(place, owners.get(place.id, ()), latest) for place in each.places))
    css = f"dg-set dg-of-{each.places[0].shape}s" + (" dg-complete" if have == size else "")
    return tag("section", tag("h4", each.title, count), row, css=css, style=f"--tone:{each.colour}")


def _next_goal(book: Book, owners: Owners) -> str:
    begun = [each for each in book.sets if 0 < filled(each, owners) < len(each.places)]
    if filled(book, owners) == len(book.places):
        return "Every picture is here. What a collection!"
    if not begun:
        return book.how
    nearest = max(begun, key=lambda each: filled(each, owners))
    return f"Just {len(nearest.places) - filled(nearest, owners)} more to finish “{nearest.title}”."


def _progress(book: Book, owners: Owners) -> Markup:
    have, size = filled(book, owners), len(book.places)
    stars = (tag("b", "★", css="dg-lit" * (filled(each, owners) == len(each.places))) for each in book.sets)
    return tag(
        "div",
        tag("strong", f"{have} of {size}"),
        tag("div", tag("div", style=f"width:{have / size:.0%}"), css="dg-filling"),
        tag("span", *stars, aria_hidden="true"),
        tag("p", _next_goal(book, owners)),
        css="dg-collected",
    )


def spread(book: Book, owners: Owners, latest: str = "") -> Markup:
    """The pictures from the game `latest` are marked as new."""
    sets = tag("div", *(_set(each, owners, latest) for each in book.sets), css="dg-sets")
    return tag("div", _progress(book, owners), sets, css="dg-book")


def printed(book: Book, owners: Owners, title: str) -> str:
    """A file's text. Empty places are printed too, to be filled another day."""
    page = paper.page(paper.heading(book.title, title), spread(book, owners))
    return paper.document(title, tag("div", page, css="dg dg-on-paper"), styles=STYLES)


def new_pictures(stickers: Sequence[Sticker], book: Book, owners: Owners) -> Markup:
    """What one game has added. A picture is new to whoever did not have it."""
    first = {each.picture: each for each in reversed(stickers)}
    pictures = [
        svg.image(places()[picture].picture(first[picture]), places()[picture].title)
        for picture in sorted(first, key=lambda picture: len(owners[picture]))[:_SHOWN_AT_THE_END]
    ]
    names = list(shortened(sorted({each.who for each in stickers})).values())
    title = "A new picture!" if len(first) == 1 else f"{len(first)} new pictures!"
    words = sentence(f"For {listed(names)}") if len(names) <= 3 else ""
    count = f"The album has {filled(book, owners)} of {len(book.places)}."
    told = tag("div", tag("h4", title), tag("p", words, " ", count))
    return tag("div", tag("div", join(pictures), css="dg-fan"), told, css="dg-found")
