"""Pooling takes time in proportion to its rows, and refuses too much at once.

Run as `python -m tests.benchmarks.pooling`. Times are CPU seconds, the best of two. Give the folder of an
earlier release as an argument, and it is timed on the same inputs.
"""

import csv
import io
import json
import os
import random
import subprocess
import sys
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

    return min(once() for _ in range(2))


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
    return sum(1 for _ in csv.reader(io.StringIO(data.decode())))


def pooled(data):
    pool = Pool()
    # A sheet of mostly skipped rows is asked about, unless its columns are chosen.
    pool.add_file(data, "class.txt", columns={"left": "B", "right": "C"} if b"word" in data[:99] else None)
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
    "Spins, CSV": (10_000, lines("name,left,right", lambda n: "Student {},{},{}".format(n, *spin()))),
    "Faces in a grid": (
        3_000,
        lines("Spin 1,Spin 2,Spin 3,Spin 4", lambda n: "{},{},{},{}".format(*spin(), *spin())),
    ),
    "Games, CSV": (10_000, lines("players,turns,winner", lambda n: f"4,{20 + n % 60},{1 + n % 4}")),
    "Skipped rows, CSV": (
        3_000,
        lines("name,left,right", lambda n: f"Student {n},{f'word {n}' if n % 10 else 'clock'},3"),
    ),
    "Spins, xlsx": (2_000, workbook_of),
    "Codes in a chat": (
        300,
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
    "xlsx with 19 MB of cells, then one far down": lambda: with_rows(
        "".join(f'<row r="{n}"><c r="A{n}"><v>1</v></c></row>' for n in range(3, 380_000))
        + '<row r="999999"><c r="Z999999"><v>1</v></c></row>'
    ),
    "xlsx with a row a trillion down": lambda: with_rows(f'<row r="{10**12}"><c><v>1</v></c></row>'),
}


def verdict(met):
    return "met" if met else "MISSED"


def inputs():
    return {kind: (make(rows), make(rows * GROWTH)) for kind, (rows, make) in KINDS.items()}


def timed_in(folder):
    command = [sys.executable, "-P", __file__, "--times"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": folder}, capture_output=True, check=True)
    return json.loads(done.stdout)


def main():
    if sys.argv[1:] == ["--times"]:
        print(json.dumps({kind: seconds(partial(pooled, many)) for kind, (_, many) in inputs().items()}))
        return
    growth, earlier = [], timed_in(sys.argv[1]) if sys.argv[1:] else {}
    for kind, (few, many) in inputs().items():
        short, long = seconds(partial(pooled, few)), seconds(partial(pooled, many))
        met = long / short <= MOST_GROWTH and long <= earlier.get(kind, long)
        times = [f"{long:.3f}", f"{earlier[kind]:.3f}" if earlier else "", f"{short:.3f}"]
        growth.append(
            [
                kind,
                f"{KINDS[kind][0] * GROWTH:,}",
                *times,
                f"{long / short:.1f}×",
                f"{MOST_GROWTH}×",
                verdict(met),
            ]
        )
    print(Table(["GROWTH", "Rows", "Pooled", "Earlier", "A tenth", "Ratio", "Target", ""], growth).text())
    baseline = seconds(partial(split_only, b"1,2\n" * (MAX_BYTES // 4)))
    refusals = []
    for kind, make in TOO_MUCH.items():
        took = seconds(partial(refused, make()))
        row = [kind, f"{took:.3f}", f"{baseline:.3f}", f"{REFUSAL_SECONDS}", verdict(took <= REFUSAL_SECONDS)]
        refusals.append(row)
    print("\n" + Table(["REFUSAL", "Seconds", "Splitting 20 MB", "Target", ""], refusals).text())


if __name__ == "__main__":
    main()
