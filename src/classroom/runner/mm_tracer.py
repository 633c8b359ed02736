# SPDX-License-Identifier: GPL-3.0-or-later
"""Records a call line by line: the stack, the variables, the output and the picture."""

from __future__ import annotations

import sys
import time
import types
from typing import Any, Optional

import mm_stubs
import mm_values
from mm_exercise import Exercise, Message
from mm_loader import FILE_NAME

MAX_STEPS = 20_000
MAX_SECONDS = 3
MAX_FRAMES = 12
MAX_VARIABLES = 16
MAX_VALUE = 160


def _is_grid(value: object) -> bool:
    return isinstance(value, list) and len(value) > 0 and isinstance(value[0], list) and \
        mm_values.to_cell(value[0]) is None


def _describe_call(frame: types.FrameType) -> str:
    def write(name: str) -> str:
        value = frame.f_locals.get(name)
        is_short = isinstance(value, int) or mm_values.to_cell(value) is not None
        return mm_values.describe(value, 20) if is_short else name

    code = frame.f_code
    return f'{code.co_name}({", ".join(map(write, code.co_varnames[:code.co_argcount]))})'


def _describe_variables(frame: types.FrameType) -> str:
    def write(value: Any) -> str:
        if _is_grid(value):
            return f'[{len(value)} × {len(value[0])}]'
        if isinstance(value, list) and len(value) > 12:
            return '[…, ' + mm_values.describe(value[-12:], MAX_VALUE)[1:]
        return mm_values.describe(value, MAX_VALUE)

    variables = [item for item in frame.f_locals.items() if not callable(item[1])]
    return '\n'.join(f'{name} = {write(value)}' for name, value in variables[:MAX_VARIABLES])


class Tracer:
    """A step shows the moment before its line runs, and holds only what has changed."""

    def __init__(self, exercise: Exercise) -> None:
        self.steps: list[Message] = []
        self.is_cut = False
        self._exercise = exercise
        self._frames: list[types.FrameType] = []
        self._calls: list[str] = []
        self._last: Message = {}
        self._deadline = time.process_time() + MAX_SECONDS

    def trace(self, frame: types.FrameType, event: str, _argument: object) -> Optional[Any]:
        code = frame.f_code
        if code.co_filename != FILE_NAME or code.co_name.startswith('<'):
            return None
        if event == 'call':
            self._frames.append(frame)
            self._calls.append(_describe_call(frame))
        elif event == 'line' or event == 'return' and len(self._frames) == 1:
            self._record(frame)
        if event == 'return':
            del self._frames[-1:], self._calls[-1:]
            if self._frames:
                self._record(self._frames[-1])  # The caller's line goes on with the result.
        return self.trace

    def _record(self, frame: types.FrameType) -> None:
        if len(self.steps) >= MAX_STEPS or time.process_time() > self._deadline:
            self.is_cut = True
            sys.settrace(None)
            return

        state = {'line': frame.f_lineno, 'depth': len(self._calls),
                 'stack': '\n'.join(reversed(self._calls[-MAX_FRAMES:])),
                 'variables': _describe_variables(frame), 'printed': len(mm_stubs.output.text)}
        step = {key: value for key, value in state.items() if value != self._last.get(key)}
        self._last = state
        try:
            step.update(self._exercise.observe(self._frames))
        except Exception:
            pass  # The program has put something else in its grid, so the picture stays as it is.
        self.steps.append(step)
