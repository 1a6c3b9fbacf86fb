"""Runs a student's Python as `python3 main.py` would, and then calls its function if one is asked for."""

import json
import linecache
import numbers
import os
import sys
import traceback
import types

FILE = "main.py"
# The bits of a direction byte, clockwise from up.
DIRECTIONS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
STREAMS = [os.dup(number) for number in range(3)]
RECURSION_LIMIT = sys.getrecursionlimit()


def helpers(calls):
    width, height, values = calls["width"], calls["height"], calls["values"]
    legal_steps, goal = calls["legalSteps"], tuple(calls["goal"])
    bits = {direction: 1 << index for index, direction in enumerate(DIRECTIONS)}

    def terrain(x, y):
        return values[y * width + x] if 0 <= x < width and 0 <= y < height else 0

    def is_free(x, y):
        return terrain(x, y) > 0

    def can_step(x, y, dx, dy):
        return is_free(x, y) and legal_steps[y * width + x] & bits.get((dx, dy), 0) > 0

    def is_goal(x, y):
        return (x, y) == goal

    functions = {function.__name__: function for function in (terrain, is_free, can_step, is_goal)}
    return {"width": width, "height": height, **functions}


def is_number(value):
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def answer_text(value):
    """The form that `RunResult.answers` describes."""
    if value is None:
        return "none"
    if is_number(value):
        return repr(value if isinstance(value, int) else float(value))
    if isinstance(value, (tuple, list)) and len(value) == 2 and all(is_number(part) and part % 1 == 0 for part in value):
        return f"{int(value[0])} {int(value[1])}"
    return "?" + repr(value)[:80]


def mishap_of(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    is_own_syntax = isinstance(error, SyntaxError) and error.filename == FILE
    line = error.lineno if is_own_syntax else lines[-1] if lines else None
    if isinstance(error, MemoryError):
        return {"kind": "memory", "line": line}
    return {"kind": "crash", "message": f"{type(error).__name__}: {error.msg if is_own_syntax else error}"[:500], "line": line}


def begin(source):
    """Undoes what an earlier run may have changed, and gives an empty main module."""
    for number, saved in enumerate(STREAMS):
        os.dup2(saved, number)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", encoding="utf-8", closefd=False)
    sys.argv = [FILE]
    sys.setrecursionlimit(RECURSION_LIMIT)
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = FILE
    return module


def run(source, calls_text=None):
    calls = json.loads(calls_text) if calls_text else None
    module = begin(source)
    ending = {}
    try:
        if calls:
            vars(module).update(helpers(calls))
        exec(compile(source, FILE, "exec"), vars(module))
        function = calls and getattr(module, calls["name"], None)
        if calls and not callable(function):
            ending["mishap"] = {"kind": "no-function", "name": calls["name"]}
        elif calls:
            goal = [tuple(calls["goal"])] if calls["name"] == "h" else []
            answers = ending["answers"] = []
            for arguments in calls["all"]:
                answers.append(answer_text(function(*arguments, *goal)))
    except BaseException as error:
        is_plain_exit = isinstance(error, SystemExit) and not error.code and not calls
        if not is_plain_exit:
            ending["mishap"] = mishap_of(error)
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    # That closes the files which the code has left open, before the next run opens the same streams.
    vars(module).clear()
    return json.dumps(ending)


run
