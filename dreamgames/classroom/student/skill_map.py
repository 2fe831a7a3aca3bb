"""The map of skills: how a student stands on each."""

from collections.abc import Iterable, Mapping

from dreamgames.classroom.lessons.skills import Skill
from dreamgames.classroom.records.progress import SECURE_RUN, Standing
from dreamgames.render.html import Markup, tag
from dreamgames.wording import counted


def pips(standing: Standing) -> Markup:
    """One filled for each right first try in a row."""
    each = (tag("i", css="dg-lit" if n < standing.run else "") for n in range(SECURE_RUN))
    return tag("span", *each, css=f"dg-pips dg-is-{standing.level}", aria_hidden="true")


def secure_words(found: Mapping[str, Standing], skills: Iterable[Skill]) -> str:
    secure = [found.get(each.id, Standing()).is_secure for each in skills]
    return f"{sum(secure)} of {counted(len(secure), 'skill')} secure"


def map_html(found: Mapping[str, Standing], skills: Iterable[Skill]) -> Markup:
    """A list, with words beside the pips of each skill that has been tried."""
    rows = []
    for skill in skills:
        standing = found.get(skill.id, Standing())
        words = tag("span", f"({standing.words})", css="dg-soft") if standing.tries else ""
        rows.append(tag("li", pips(standing), tag("span", skill.title, " ", words)))
    return tag("ul", *rows, css="dg-skills")
