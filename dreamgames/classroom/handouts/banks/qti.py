"""QTI 1.2, in the zip that Canvas imports as a quiz with a question group for each skill."""

import io
import zipfile
from xml.etree.ElementTree import Element

from dreamgames.classroom.handouts.banks.groups import BankGroup, Pictures, as_decimal, element, typed, xml_of
from dreamgames.classroom.questions.choice import ChoiceQuestion
from dreamgames.classroom.questions.markup import html_of, line_html, prompt_html
from dreamgames.classroom.questions.model import Question, Rich
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.quizzes.source import QuizSource, fingerprint
from dreamgames.render.html import Markup, tag

_REPLY = "response1"
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"


def package(quiz: QuizSource, groups: list[BankGroup]) -> bytes:
    # Canvas replaces whatever it has under the same identifier, so another draw gets another one.
    id = f"{quiz.id}_{fingerprint(''.join(each.stamp for group in groups for each in group.versions))}"
    pictures = Pictures("%24IMS-CC-FILEBASE%24/images/")
    sections = (_section(f"{id}_{at}", group, pictures) for at, group in enumerate(groups, 1))
    assessment = element(
        "assessment",
        _metadata(cc_maxattempts="1"),
        element("section", *sections, ident="root_section"),
        ident=id,
        title=quiz.title,
    )
    files = {
        f"{id}/{id}.xml": xml_of(element("questestinterop", assessment, xmlns=_QTI)),
        f"{id}/assessment_meta.xml": xml_of(_settings(id, quiz, groups)),
    } | {f"images/{name}": data for name, data in pictures.files.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in ({"imsmanifest.xml": xml_of(_manifest(id, list(files)))} | files).items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _settings(id: str, quiz: QuizSource, groups: list[BankGroup]) -> Element:
    settings = {
        "title": quiz.title,
        "shuffle_answers": "false",
        "scoring_policy": "keep_highest",
        "quiz_type": "assignment",
        "points_possible": f"{sum(group.versions[0].points for group in groups):g}",
        "allowed_attempts": "1",
        "show_correct_answers": "false",
        "available": "false",
    }
    return element("quiz", *map(element, settings, settings.values()), identifier=id, xmlns=_CANVAS)


def _manifest(id: str, files: list[str]) -> Element:
    def resource(identifier: str, kind: str, file: str, *more: Element) -> Element:
        return element(
            "resource", element("file", href=file), *more, identifier=identifier, type=kind, href=file
        )

    questions, settings, *images = files
    resources = element(
        "resources",
        resource(id, "imsqti_xmlv1p2", questions, element("dependency", identifierref=f"{id}_meta")),
        resource(f"{id}_meta", "associatedcontent/imscc_xmlv1p1/learning-application-resource", settings),
        *(resource(f"{id}_image_{at}", "webcontent", file) for at, file in enumerate(images)),
    )
    about = element("metadata", element("schema", "IMS Content"), element("schemaversion", "1.1.3"))
    return element(
        "manifest", about, element("organizations"), resources, identifier=f"{id}_manifest", xmlns=_PACKAGE
    )


def _metadata(**fields: str) -> Element:
    each = (
        element("qtimetadatafield", element("fieldlabel", label), element("fieldentry", entry))
        for label, entry in fields.items()
    )
    return element("qtimetadata", *each)


def _section(id: str, group: BankGroup, pictures: Pictures) -> Element:
    items = [
        _Item(f"{id}_{at}", each, pictures).written(group.title) for at, each in enumerate(group.versions, 1)
    ]
    if len(items) == 1:
        return items[0]
    # Canvas takes a group's points from its items. Its own element for them is not in the DTD.
    selection = element("selection", element("selection_number", "1"))
    return element("section", element("selection_ordering", selection), *items, ident=id, title=group.title)


class _Item:
    def __init__(self, id: str, question: Question, pictures: Pictures) -> None:
        self._id, self._question, self._pictures = id, question, pictures
        self._conditions: list[Element] = []
        self._feedback: list[Element] = []

    def written(self, title: str) -> Element:
        question, solution = self._question, self._question.solution
        if not question.marks_itself:
            solution = (Rich(question.key), *solution)
        if solution:
            self._say("general_fb", html_of(solution), element("other"))
        match question:
            case NumberQuestion():
                kind, (advice, response) = "numerical_question", self._number(question)
            case ChoiceQuestion():
                kind = "multiple_answers_question" if question.several else "multiple_choice_question"
                advice, response = question.input.advice, self._choice(question)
            case _:
                kind, advice, response = "essay_question", "", self._box("String")
        prompt = self._material(prompt_html(question) + (tag("p", advice) if advice else ""))
        score = element("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
        return element(
            "item",
            element("itemmetadata", _metadata(question_type=kind, points_possible=f"{question.points:g}")),
            element("presentation", prompt, response),
            element("resprocessing", element("outcomes", score), *self._conditions),
            *self._feedback,
            ident=self._id,
            title=title,
        )

    def _material(self, html: Markup) -> Element:
        return element("material", element("mattext", self._pictures.portable(html), texttype="text/html"))

    def _say(self, name: str, html: Markup, when: Element) -> None:
        show = element("displayfeedback", feedbacktype="Response", linkrefid=name)
        self._conditions.append(
            element("respcondition", element("conditionvar", when), show, **{"continue": "Yes"})
        )
        self._feedback.append(element("itemfeedback", element("flow_mat", self._material(html)), ident=name))

    def _score(self, when: Element) -> None:
        full = element("setvar", "100", action="Set", varname="SCORE")
        self._conditions.append(
            element("respcondition", element("conditionvar", when), full, **{"continue": "No"})
        )

    def _box(self, kind: str) -> Element:
        box = element("render_fib", element("response_label", ident="answer1"), fibtype=kind)
        return element("response_str", box, ident=_REPLY, rcardinality="Single")

    def _number(self, question: NumberQuestion) -> tuple[str, Element]:
        asked = as_decimal(question)
        for value, margin in asked.right:
            low = element("vargte", typed(value - margin), respident=_REPLY)
            high = element("varlte", typed(value + margin), respident=_REPLY)
            self._score(
                element("or", element("varequal", typed(value), respident=_REPLY), element("and", low, high))
            )
        # Canvas takes every range that is listed for a right one, so the mistakes share one comment.
        slips = [
            tag("li", tag("strong", f"If you got {typed(target.value)}:"), " ", line_html(mistake.why))
            for target, mistake in asked.wrong
        ]
        if slips:
            self._say("general_incorrect_fb", tag("ul", *slips), element("other"))
        return asked.advice, self._box("Decimal")

    def _choice(self, question: ChoiceQuestion) -> Element:
        def chose(letter: object) -> Element:
            return element("varequal", f"{self._id}_{letter}", respident=_REPLY)

        for mistake in question.mistakes:
            self._say(f"{self._id}_{mistake.value}_fb", line_html(mistake.why), chose(mistake.value))
        each = (
            chose(id) if id in question.right else element("not", chose(id)) for id, _ in question.choices
        )
        self._score(element("and", *each) if question.several else chose(question.right[0]))
        labels = (
            element("response_label", self._material(line_html(text)), ident=f"{self._id}_{id}")
            for id, text in question.choices
        )
        cardinality = "Multiple" if question.several else "Single"
        return element(
            "response_lid", element("render_choice", *labels), ident=_REPLY, rcardinality=cardinality
        )
