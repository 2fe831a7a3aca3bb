from concurrent.futures import ThreadPoolExecutor

from dreamgames.widgets.chart_box import ChartBox
from dreamgames.widgets.screen import Screen


def resize(screen, width):
    screen._receive(None, {"width": width}, [])


def test_a_chart_is_drawn_again_only_when_its_room_changes():
    screen, drawn = Screen(), []
    box = ChartBox(screen, 6.4, halved_from=740)
    resize(screen, 1300)
    box.show(lambda inches: drawn.append(inches) or f"{inches} inches")
    for width in (1900, 800, 700, 330, 100):
        resize(screen, width)
    assert drawn == [6.4, 3.9, 6.4, 3.1, 2.4]
    assert box.widget.value == "2.4 inches"


def test_a_cleared_chart_does_not_come_back():
    screen = Screen()
    box = ChartBox(screen, 6.4)
    box.show(str)
    box.clear("Wait")
    resize(screen, 330)
    assert box.widget.value == "Wait"


def test_a_chart_drawn_in_the_background_catches_up_with_a_resize():
    screen = Screen()
    box = ChartBox(screen, 6.4)

    def draw(inches):
        resize(screen, 330)
        return str(inches)

    screen.task().start(lambda: box.show_from(ThreadPoolExecutor(1), draw))
    assert box.widget.value == "3.1"
