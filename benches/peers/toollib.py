"""Times one task of ms_toollib on a JSON list of inputs, and prints a list of milliseconds."""

import json
import sys
import time

import ms_toollib

COVERED = 10
MEMORY_LIMIT = 2 << 30


def deal(size):
    rows, cols, mines = size["rows"], size["cols"], size["mines"]
    return lambda: ms_toollib.laymine_solvable(rows, cols, mines, rows // 2, cols // 2, 1_000_000)


def odds(position):
    board = [[int(cell) if cell.isdigit() else COVERED for cell in row] for row in position["cells"]]
    return lambda: ms_toollib.cal_probability_onboard(ms_toollib.mark_board(board), position["mines"])


def replay(file):
    data = bytes.fromhex(file["hex"])
    reader = ms_toollib.AvfVideo if file.get("format") == "avf" else ms_toollib.EvfVideo

    def work():
        video = reader(raw_data=data)
        video.parse()
        video.analyse()

    return work


def milliseconds(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


if sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))

prepare = {"deal": deal, "odds": odds, "replay": replay}[sys.argv[1]]
print(json.dumps([milliseconds(prepare(item)) for item in json.load(sys.stdin)]))
