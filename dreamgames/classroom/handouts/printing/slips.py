"""A slip for each student, with their personal code and the way into the class's room."""

from collections.abc import Sequence

from dreamgames.classroom.gradebook.class_list import labels_of
from dreamgames.classroom.records.class_facts import Student
from dreamgames.render.html import Markup, tag
from dreamgames.render.paper import document, page

_ON_A_PAGE = 10
_STYLES = """
.slips { display: grid; grid-template-columns: 1fr 1fr; }
.slip { display: grid; grid-template-columns: 1fr auto; gap: 0 3mm; align-content: center; height: 49mm; }
.slip { padding: 3mm 4mm; border: 0.2mm dashed #777; overflow-wrap: anywhere; }
.slip > p { grid-column: 1 / -1; }
.slip h2 { margin: 0; font-size: 11pt; line-height: 1.15; }
.slip .own-code { margin: 0; font: 700 19pt/1.2 "Liberation Mono", Consolas, monospace; }
.slip p { margin: 1mm 0; font-size: 8.5pt; }
"""


def slips(class_name: str, students: Sequence[Student], url: str | None) -> str:
    """With no `url`, they send students to the link that the teacher posts."""
    import segno

    picture = Markup()
    if url:
        code = segno.make_qr(url, error="m").svg_data_uri(border=2, dark="#000", light="#fff", omitsize=True)
        picture = tag("img", src=code, alt="QR code of the room’s link", style="width:27mm")
    labels = labels_of(students)

    def slip(student: Student) -> Markup:
        words = (
            tag("p", tag("bdi", class_name), css="kicker"),
            tag("h2", tag("bdi", labels[student.id])),
            tag("p", "Your code. Keep it to yourself."),
            tag("p", student.code, css="own-code"),
        )
        way_in = tag("p", "Sign in at ", tag("b", url)) if url else tag("p", "Use your teacher’s link.")
        return tag("div", tag("div", *words), picture, way_in, css="slip")

    pages = [
        page(tag("div", *map(slip, students[start : start + _ON_A_PAGE]), css="slips"))
        for start in range(0, len(students), _ON_A_PAGE)
    ]
    return document(f"Slips for {class_name}", *pages, advice="Cut along the lines.", styles=_STYLES)
