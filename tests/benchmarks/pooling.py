"""Pooling takes time in proportion to its rows, and refuses too much at once.

Run as `python -m tests.benchmarks.pooling`. Times are CPU seconds, the best of three.
"""

import csv
import io
import random
import time
import zipfile
from functools import partial

import openpyxl

from dreamgames.classroom.pooling import MAX_BYTES, Pool, PoolError, activity_code
from dreamgames.render.tables import Table

FACES = [1, 2, 3, 4, 5, "clock"]
GROWTH = 10
MOST_GROWTH = 13
REFUSAL_SECONDS = 1
coin = random.Random(1)


def seconds(work):
    def once():
        started = time.process_time()
        work()
        return time.process_time() - started

    return min(once() for _ in range(3))


def spin():
    return coin.choice(FACES), coin.choice(FACES)


def text_of(header, line, rows):
    return "\n".join([header, *map(line, range(rows))]).encode()


def workbook_of(rows):
    book = openpyxl.Workbook()
    for row in [("left", "right"), *(spin() for _ in range(rows))]:
        book.active.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def with_rows(xml):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook_of(1))) as small,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as large,
    ):
        for name in small.namelist():
            large.writestr(name, small.read(name).replace(b"</sheetData>", xml.encode() + b"</sheetData>"))
    return stream.getvalue()


def split_only(data):
    if data.startswith(b"PK"):
        return sum(1 for _ in openpyxl.load_workbook(io.BytesIO(data), read_only=True).active.values)
    return sum(1 for _ in csv.reader(io.StringIO(data.decode())))


def pooled(data):
    pool = Pool()
    pool.add_file(data, "class.txt")
    return pool.to_dict()


def refused(data):
    try:
        pooled(data)
    except PoolError as problem:
        assert "too large" in str(problem), problem
    else:
        raise AssertionError("it was not refused")


def lines(header, line):
    return partial(text_of, header, line)


KINDS = {
    "Spins, CSV": (20_000, lines("name,left,right", lambda n: "Student {},{},{}".format(n, *spin()))),
    "Faces in a grid": (
        5_000,
        lines("Spin 1,Spin 2,Spin 3,Spin 4", lambda n: "{},{},{},{}".format(*spin(), *spin())),
    ),
    "Games, CSV": (20_000, lines("players,turns,winner", lambda n: f"4,{20 + n % 60},{1 + n % 4}")),
    "Skipped rows, CSV": (5_000, lines("name,left,right", lambda n: f"Student {n},word {n},3")),
    "Spins, xlsx": (3_000, workbook_of),
    "Codes in a chat": (
        500,
        lines(
            "Chat", lambda n: f"9:15 Sam: {activity_code(1, id=str(n), spins=[spin() for _ in range(40)])}"
        ),
    ),
}
TOO_MUCH = {
    "CSV past 20 MB": lambda: b"1,2\n" * (MAX_BYTES // 4 + 1),
    "xlsx that unpacks to 100 MB": lambda: with_rows(" " * 5 * MAX_BYTES),
    "xlsx with 5,000 rows 16,384 wide": lambda: with_rows(
        "".join(f'<row r="{n}"><c r="XFD{n}"><v>1</v></c></row>' for n in range(3, 5003))
    ),
    "xlsx with a row a trillion down": lambda: with_rows(f'<row r="{10**12}"><c><v>1</v></c></row>'),
}


def verdict(met):
    return "met" if met else "MISSED"


def main():
    growth = []
    for kind, (rows, make) in KINDS.items():
        few, many = make(rows), make(rows * GROWTH)
        short, long = seconds(partial(pooled, few)), seconds(partial(pooled, many))
        times = [f"{each:.3f}" for each in (long, seconds(partial(split_only, many)), short)]
        ratio = long / short
        growth.append([kind, f"{rows * GROWTH:,}", *times, f"{ratio:.1f}×", f"{MOST_GROWTH}×"])
        growth[-1].append(verdict(ratio <= MOST_GROWTH))
    print(Table(["GROWTH", "Rows", "Pooled", "Split only", "A tenth", "Ratio", "Target", ""], growth).text())
    baseline = seconds(partial(split_only, b"1,2\n" * (MAX_BYTES // 4)))
    refusals = []
    for kind, make in TOO_MUCH.items():
        took = seconds(partial(refused, make()))
        row = [kind, f"{took:.3f}", f"{baseline:.3f}", f"{REFUSAL_SECONDS}", verdict(took <= REFUSAL_SECONDS)]
        refusals.append(row)
    print("\n" + Table(["REFUSAL", "Seconds", "Splitting 20 MB", "Target", ""], refusals).text())


if __name__ == "__main__":
    main()
