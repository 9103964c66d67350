"""Prints what ms_toollib finds. The argument names a function below, and the input is a JSON list of its arguments."""
import json
import sys

import ms_toollib


def evf(data):
    video = ms_toollib.EvfVideo(raw_data=bytes.fromhex(data))
    video.parse()
    # The analysis replaces the file's own claims with whether the game was won.
    claims = {"official": video.is_official, "fair": video.is_fair, "mode": video.mode}
    video.analyse()
    video.current_time = 1e9
    return {
        "won": video.is_completed,
        "time_ms": video.rtime_ms,
        "bbbv": video.bbbv,
        "layout": ["".join("*" if cell < 0 else "." for cell in row) for row in video.board],
        "flags": ["".join("F" if cell == 11 else "." for cell in row) for row in video.game_board],
        **claims,
    }


def measure(layout):
    mines = [[-1 if symbol == "*" else 0 for symbol in row] for row in layout]
    numbers = ms_toollib.cal_board_numbers(mines)
    board = ms_toollib.Board(numbers)
    return {"bbbv": board.bbbv, "openings": board.op, "islands": board.isl, "zini": ms_toollib.cal_zini(numbers)}


task = {"evf": evf, "measure": measure}[sys.argv[1]]
print(json.dumps([task(item) for item in json.load(sys.stdin)]))
