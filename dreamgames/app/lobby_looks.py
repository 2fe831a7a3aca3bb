"""The lobby's dressing room, where a player chooses what their pair looks like."""

from collections.abc import Callable
from functools import partial

from dreamgames.app.lobby_choices import Chair
from dreamgames.content import pictures
from dreamgames.content.looks import CHOICES, Looks, surprise_looks
from dreamgames.content.pictures.figures import figures_of
from dreamgames.content.pictures.swatches import pair_picture, swatch
from dreamgames.content.themes import Theme
from dreamgames.render import svg
from dreamgames.render.html import join, tag
from dreamgames.tabletop.narration import capital
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

TOPICS = {"skin": "Skin", "hair": "Hair colour", "style": "Hairstyle", "clothes": "Clothes", "detail": "Face"}
# The guide shows this one too, so no surprise is spoilt.
_DATE, _FACE = "beach", 1


class FeatureRow:
    """A button cannot hold a picture, so each lies over its own."""

    def __init__(self, screen: Screen, feature: str, pick: Callable[[str], None]) -> None:
        words = {word: word.capitalize() for word in CHOICES[feature]}
        self.group = ButtonGroup(screen, TOPICS[feature], words, "", pick)
        for button in self.group.buttons.values():
            button.description = ""
        self.label, self.swatches = kit.markup(css="feature-name"), kit.markup()
        tiles = kit.column(self.swatches, self.group.widget, css="swatches")
        self.widget = kit.row(self.label, tiles, css=f"feature {feature}")


class DressingRoom:
    """`choose` is given the looks after each change, or None for the usual pair, and is to call `draw`."""

    def __init__(
        self, screen: Screen, choose: Callable[[Looks | None], None], done: Callable[[], None]
    ) -> None:
        self._screen, self._choose = screen, choose
        self._heading, self._mirror = kit.markup(), kit.markup(css="mirror")
        self.who = ButtonGroup(screen, "Dress", {0: "", 1: ""}, 0, lambda _: self._draw_features())
        self._rows = {each: FeatureRow(screen, each, partial(self._pick, each)) for each in CHOICES}
        self._usual = screen.button("The usual pair", partial(choose, None))
        buttons = kit.row(
            screen.button("Surprise me", self._surprise, "repeat"),
            self._usual,
            screen.button("Done", done, "primary next grow", key="escape"),
            css="go-on",
        )
        preview = kit.column(self._heading, self._mirror, css="card preview")
        features = kit.row(*(row.widget for row in self._rows.values()), css="features")
        wardrobe = kit.column(self.who.widget, features, buttons, css="card wardrobe spread")
        self.widget = kit.row(preview, wardrobe, css="halves dressing")

    def draw(self, chair: Chair, theme: Theme) -> None:
        self._figures = figures_of(theme.name, chair.colour, chair.shape, chair.looks)
        self._names = capital(theme.walker), capital(theme.partner)
        for button, name in zip(self.who.buttons.values(), self._names, strict=True):
            button.description, button.tooltip = name, f"Dress: {name}"
        self._heading.value = tag(
            "h2", "Starring ", tag("bdi", chair.name.strip() or chair.colour.capitalize())
        )
        owner = chair.colour, chair.shape, chair.looks
        snapshot = svg.document(160, 120, pictures.snapshot(theme.name, _DATE, _FACE, *owner))
        self._mirror.value = tag(
            "div",
            svg.image(pair_picture(theme.name, *owner), self._in_words(), "dg-pair"),
            tag("figure", svg.image(snapshot), tag("figcaption", "In every snapshot")),
            style=kit.shades(chair.seat),
        )
        self._usual.disabled = chair.looks is None
        self._draw_features()

    def _draw_features(self) -> None:
        figure = self._figures[self.who.value]
        for feature, word in figure.look._asdict().items():
            row = self._rows[feature]
            row.group.set(word)
            row.label.value = tag("b", TOPICS[feature]) + " " + tag("span", word.capitalize(), css="dg-soft")
            row.swatches.value = join(svg.image(swatch(figure, feature, each)) for each in CHOICES[feature])

    def _in_words(self) -> str:
        told = "{}: {skin} skin, {hair} {style}, {clothes}, {detail}."
        pair = zip(self._names, self._figures, strict=True)
        return " ".join(told.format(name, **figure.look._asdict()) for name, figure in pair)

    def _pick(self, feature: str, word: str) -> None:
        looks = [figure.look for figure in self._figures]
        looks[self.who.value] = looks[self.who.value]._replace(**{feature: word})
        self._choose((looks[0], looks[1]))

    def _surprise(self) -> None:
        self._choose(surprise_looks())
        self._screen.announce(self._in_words())
