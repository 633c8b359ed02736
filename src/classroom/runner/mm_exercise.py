# SPDX-License-Identifier: GPL-3.0-or-later
"""What the runner needs to know of an exercise."""

from __future__ import annotations

import types
from typing import Any, Dict, Optional

import mm_finder
from mm_finder import Binding, Check
from mm_loader import Program

Message = Dict[str, Any]


class Exercise:
    """Calls a program's functions and reports their results. It never knows the right answers."""

    checks: dict[str, Check] = {}

    def __init__(self) -> None:
        self.program: Program

    def keeps_state(self, name: str) -> bool:
        return any(check.keeps_state and check.rank(name) != mm_finder.UNRELATED
                   for check in self.checks.values())

    def find(self, check: str, wanted: Optional[str]) -> list[Binding]:
        return mm_finder.find_bindings(self.program, self.checks, check, wanted)

    def call(self, binding: Binding, request: Message, reply: Message) -> None:
        """Adds to `reply` the text of the "call", then the "value" and its "text"."""
        raise NotImplementedError

    def observe(self, frames: list[types.FrameType]) -> Message:
        """Returns what has changed in the picture since the last step of a traced call."""
        return {}
