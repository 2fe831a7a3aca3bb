"""A matplotlib figure that shows itself in a notebook without pyplot."""

from matplotlib.figure import Figure

from dreamgames.render.images import notebook_image


class Chart(Figure):
    """`description` is the picture's text for readers who cannot see it."""

    description = ""

    def _repr_html_(self) -> str:
        return notebook_image(self)
