"""Reading a class list: typed names, any sheet, or an export of Canvas, Moodle or Google Classroom."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.names import new_id, student_name, unaccented
from dreamgames.errors import DreamGamesError, SetupError
from dreamgames.storage.spreadsheet import SheetRow, Worksheet, read_sheets
from dreamgames.wording import tidy

MAX_BYTES, MAX_STUDENTS, MAX_COLUMNS = 5 * 2**20, 500, 12
_MOST_IN_A_CELL = 200
# Keys of `Student.ids`. Canvas's are its own headers.
CANVAS_ID, SCHOOL_ID, LOGIN, SECTION = "ID", "SIS User ID", "SIS Login ID", "Section"
IN_MOODLE, NAMESAKE = "Moodle", "Namesake"

Role = Literal["", "name", "given", "family", "email", "school id", "login", "canvas id", "section"]
ROLES: dict[Role, str] = {
    "": "Not needed",
    "name": "Whole name",
    "given": "First name",
    "family": "Last name",
    "email": "Email",
    "school id": "Student ID",
    "login": "Username",
    "canvas id": "Canvas ID",
    "section": "Section",
}
_KEYS: dict[Role, str] = {"canvas id": CANVAS_ID, "school id": SCHOOL_ID, "login": LOGIN, "section": SECTION}
# Without accents, spaces or punctuation.
_HEADERS: dict[Role, str] = {
    "given": r"(student)?(first|given|fore)(names?)?|prenom|vorname|voornaam|imie",
    "family": r"(student)?(last|family|sur)(names?)?|apellidos?|nomdefamille|nachname|cognome|sobrenome"
    r"|achternaam|nazwisko",
    "name": r"(student|pupil|learner|full|your)?s?(full)?names?|students?|pupils?|learners?|lastfirst"
    r"|lastnamefirstname|nom|nombre|nome|naam|eleve|alumno|estudiante|schuler",
    "email": r"(student|school)?e?mail(address|adresse)?|.*correo.*|.*courriel|adresse.*mail",
    "login": r"sisloginid|username|login",
    "school id": r"(sis|student|school|pupil)?(user)?id(number|no)?|(student|pupil|admission)(number|no)"
    r"|numerodeid|numerodidentification|idnummer",
    "section": r"section",
}
_SOMEBODY_ELSES = re.compile(r"parent|guardian|carer|mother|father|teacher|tutor", re.IGNORECASE)
_EMAIL = re.compile(r"[^\s<>(),;:@\"]+@[^\s<>(),;@\"]+\.[^\s<>(),;@\"]+")
_NUMBERING = re.compile(r"^(?:\d{1,3}[.)]\s*|[-*•]\s+)")
_NOT_A_STUDENT = re.compile(
    r"points possible|student, test|test student|(?:class |grand )?(?:totals?|average|mean|median)\b[\W\d]*"
    r"|points|date|out of|max(?:imum)?(?: points| marks?)?|(?:period|class|section|year|grade) \d.*"
    r"|boys|girls|.*:.*",
    re.IGNORECASE,
)


class ClassListError(DreamGamesError):
    """A class list or a sheet of marks cannot be used."""


class ListLayout(NamedTuple):
    """The students begin at the sheet's row `start`, counted from 0. `system` wrote it, if that is known."""

    roles: tuple[Role, ...]
    start: int
    system: str = ""


class ListReading(NamedTuple):
    """`students` are by their row's number, with new ids. `left_out` has each other row, and why."""

    students: dict[int, Student]
    left_out: list[tuple[SheetRow, str]]


def sheets_in(data: bytes, name: str) -> list[Worksheet]:
    sheets = [sheet for sheet in read_sheets(data, name, MAX_BYTES, ClassListError) if sheet.rows]
    if sheets[0].rows[0].cells[0].startswith(("{", "DGA", "DGR")):
        raise ClassListError(f"{name} is not a list of names. Codes and answers files go under “Hand-ins”.")
    return [_down_the_page(sheet) for sheet in sheets]


def _down_the_page(sheet: Worksheet) -> Worksheet:
    """Names typed on one line, with commas between them."""
    cells = [cell for cell in sheet.rows[0].cells if cell]
    people = [cell for cell in cells if _is_words(_EMAIL.sub("", cell)) and not _role_of(cell)]
    if len(sheet.rows) == 1 and people == cells and (len(cells) > 2 or all(" " in cell for cell in cells)):
        return Worksheet(sheet.name, "", [SheetRow(at, (cell,)) for at, cell in enumerate(cells, 1)])
    return sheet


def _role_of(header: str) -> Role:
    bare = re.sub(r"[\W_]", "", unaccented(header[:_MOST_IN_A_CELL]))
    found = (role for role, words in _HEADERS.items() if re.fullmatch(words, bare))
    return "" if "@" in header else next(found, "")


def _is_words(cell: str) -> bool:
    cell = _NUMBERING.sub("", cell)
    return any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))


def _emails_in(cell: str) -> list[str]:
    return _EMAIL.findall(cell[:_MOST_IN_A_CELL])


def _by_contents(rows: Sequence[SheetRow], column: int) -> Role:
    cells = [row.cell(column)[:_MOST_IN_A_CELL] for row in rows if row.cell(column)]
    if 2 * sum(bool(_EMAIL.fullmatch(cell)) for cell in cells) > len(cells):
        return "email"
    if 2 * sum(_is_words(_EMAIL.sub("", cell)) for cell in cells) > len(cells):
        return "name"
    # Shorter numbers are marks, or count the rows.
    are_ids = all(re.fullmatch(r"[A-Za-z]{0,4}\d{4,}\w?", cell) for cell in cells)
    return "school id" if cells and are_ids and len(set(cells)) == len(cells) else ""


def layout_of(sheet: Worksheet) -> ListLayout:
    rows = sheet.rows[:MAX_STUDENTS]
    columns = range(min(MAX_COLUMNS, max(len(row.cells) for row in rows)))
    for at, row in enumerate(rows[:10]):
        roles = [_role_of(row.cell(column)) for column in columns]
        if {"name", "given", "family"} & set(roles):
            return _under_header(roles, rows, at)
    roles = [_by_contents(rows, column) for column in columns]
    names = [column for column in columns if roles[column] == "name"]
    roles = ["" if role == "name" else role for role in roles]
    email = roles.index("email") if "email" in roles else None
    # A header in another language has words where the emails are.
    has_header = email is not None and _is_words(rows[0].cell(email)) and not _emails_in(rows[0].cell(email))
    system = _system_of(rows, email) if has_header else ""
    if names[1:2] == [sum(names[:1]) + 1] and (system or not _are_whole_names(rows, names[0])):
        # “Li, Ana”, as a register has it.
        is_turned = system == "Google Classroom" or (sheet.separator == "," and not has_header)
        roles[names[0]], roles[names[1]] = ("family", "given") if is_turned else ("given", "family")
    elif names or len(columns) == 1:
        roles[names[0] if names else 0] = "name"
    if system == "Moodle":
        roles[2] = "school id"
    return ListLayout(tuple(roles), int(has_header), system)


def _are_whole_names(rows: Sequence[SheetRow], column: int) -> bool:
    """Then the next column is something else, such as a house or a tutor."""
    beside = [row.cell(column + 1) for row in rows]
    return all(" " in row.cell(column) for row in rows) and all(beside) and len(set(beside)) < len(rows)


def _system_of(rows: Sequence[SheetRow], email: int | None) -> str:
    """By the shape of the export, as its headers are translated."""
    if email == 2 and rows[2:] and not any(row.cell(1) or row.cell(2) for row in rows[1:3]):
        return "Google Classroom"
    is_stamped = all(re.fullmatch(r"\d{10}", row.cells[-1]) for row in rows[1:])
    return (
        "Moodle" if "Last downloaded from this course" in rows[0].cells or (email == 5 and is_stamped) else ""
    )


def _under_header(roles: list[Role], rows: Sequence[SheetRow], at: int) -> ListLayout:
    header, below = rows[at].cells, rows[at + 1 :]
    if "email" not in roles:
        for column, role in enumerate(roles):
            is_own = not _SOMEBODY_ELSES.search(rows[at].cell(column))
            if not role and is_own and _by_contents(below, column) == "email":
                roles[column] = "email"
    system = _system_of(rows[at:], roles.index("email") if "email" in roles else None)
    heads = [cell.casefold() for cell in header[: len(roles)]]
    has_points = any("points possible" in " ".join(row.cells).casefold() for row in below[:3])
    if "id" in heads and (has_points or any(each.startswith("sis") for each in heads)):
        system, roles[heads.index("id")] = "Canvas", "canvas id"
    # “Nombre” beside “Apellidos” is a first name, and “Nom” beside “Prénom” a last one.
    if "name" in roles and ("given" in roles) != ("family" in roles):
        roles[roles.index("name")] = "family" if "given" in roles else "given"
    once = tuple[Role, ...]("" if role in roles[:column] else role for column, role in enumerate(roles))
    return ListLayout(once, at + 1, system)


def _student_in(row: SheetRow, layout: ListLayout) -> Student:
    cells = {role: tidy(row.cell(at)[:_MOST_IN_A_CELL]) for at, role in enumerate(layout.roles)}
    # In a typed list an email may stand anywhere on the line.
    beside = row.cells[:MAX_COLUMNS] if not layout.start else [cells.get("name", "")]
    emails = [email for cell in (cells.get("email", ""), *beside) for email in _emails_in(cell)]
    whole, given, family = (
        _NUMBERING.sub("", _EMAIL.sub("", cells.get(role, ""))).strip(" <>(),;")
        if _emails_in(cells.get(role, ""))
        else _NUMBERING.sub("", cells.get(role, ""))
        for role in ("name", "given", "family")
    )
    if not (given or family):
        family, _, given = (part.strip() for part in whole.rpartition(","))
    name = f"{given} {family}".strip()
    if not any(map(str.isalpha, name)):
        raise SetupError("It has no name.")
    ids = {key: cells[role].removesuffix(".0") for role, key in _KEYS.items() if cells.get(role)}
    if layout.system == "Moodle":
        ids[IN_MOODLE] = next(iter(emails), "")
    listed_as = f"{family}, {given}" if given and family else ""
    return Student(
        id=new_id(), name=student_name(name), listed_as=listed_as, email=next(iter(emails), ""), ids=ids
    )


def _is_furniture(student: Student, layout: ListLayout, is_first: bool) -> bool:
    if layout.system == "Canvas":
        is_test = SCHOOL_ID not in student.ids and re.fullmatch("[0-9a-f]{40}", student.ids.get(LOGIN, ""))
        if is_test or CANVAS_ID not in student.ids:
            return True
    # Google Classroom's rows of dates and points, whose labels are translated.
    is_label = not (student.email or student.ids or student.listed_as)
    if is_label and is_first and layout.start and {"email", "family"} <= set(layout.roles):
        return True
    return not student.email and bool(_NOT_A_STUDENT.fullmatch(student.listed_as or student.name))


def read(sheet: Worksheet, layout: ListLayout, name: str) -> ListReading:
    if len(sheet.rows) > MAX_STUDENTS + 20:
        raise ClassListError(f"{name} has {len(sheet.rows):,} rows. A class has at most {MAX_STUDENTS}.")
    reading, seen = ListReading({}, []), dict[object, int]()
    header = sheet.rows[layout.start - 1].cells if layout.start else None
    for row in sheet.rows[layout.start :]:
        try:
            student = _student_in(row, layout)
        except SetupError as problem:
            reading.left_out.append((row, str(problem)))
            continue
        numbers = [student.ids.get(key, "") for key in (CANVAS_ID, SCHOOL_ID, LOGIN)]
        same = student.name, student.email.casefold(), *numbers
        if row.cells == header or _is_furniture(student, layout, not reading.students):
            reading.left_out.append((row, "It is not a student."))
        elif any(same[1:]) and same in seen:
            reading.left_out.append((row, f"It repeats row {seen[same]}."))
        else:
            reading.students[row.number], seen[same] = student, row.number
    return reading
