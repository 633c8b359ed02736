# SPDX-License-Identifier: GPL-3.0-or-later
"""The `MinesweeperAI` of CS50's AI course. It is told one number at a time, never the board."""

from __future__ import annotations

from typing import Any, Optional

import mm_values
from mm_exercise import Exercise, Message
from mm_finder import OFFICIAL, Binding, Function, Signature


class MinesweeperAI(Exercise):
    def __init__(self) -> None:
        super().__init__()
        self._player: Any = None
        self._reported: dict[str, set[mm_values.Cell]] = {}

    def keeps_state(self, name: str) -> bool:
        return name == 'add_knowledge'

    def find(self, check: str, wanted: Optional[str]) -> list[Binding]:
        classes = {name: value for name, value in self.program.namespace.items()
                   if isinstance(value, type)
                   and hasattr(getattr(value, 'add_knowledge', None), '__code__')}
        name = wanted or ('MinesweeperAI' if 'MinesweeperAI' in classes else [*classes, ''][0])
        if name not in classes:
            return []
        method = getattr(classes[name], 'add_knowledge')
        signature = Signature(lambda height, width: None)
        function = Function(name, method.__code__, signature, classes[name])
        return [Binding(function, {}, {}, OFFICIAL)]

    def _create(self, player_class: Any, height: int, width: int) -> None:
        code = getattr(player_class.__init__, '__code__', None)
        if code is not None and {'height', 'width'} <= set(code.co_varnames[:code.co_argcount]):
            self._player = player_class(height=height, width=width)
        else:
            self._player = player_class(height, width)
        self._reported = {'mines': set(), 'safes': set()}

    def call(self, binding: Binding, request: Message, reply: Message) -> None:
        """Calls a "method", and reports the cells that have joined `mines` and `safes`."""
        method = request['method']
        if method == 'new':
            reply['call'] = f'{binding.function.name}({request["height"]}, {request["width"]})'
            self._create(binding.function.target, request['height'], request['width'])
        elif method == 'add_knowledge':
            cell = request['row'], request['column']
            reply['call'] = f'add_knowledge({cell}, {request["count"]})'
            self._player.add_knowledge(cell, request['count'])
        else:
            reply['call'] = f'{method}()'
            move = getattr(self._player, method)()
            reply.update(value=mm_values.to_cell(move), text=mm_values.describe(move),
                         passes=move is None or move is False)

        for name, reported in self._reported.items():
            cells = mm_values.to_cells([item for item in getattr(self._player, name)
                                        if not isinstance(item, tuple) or item not in reported])
            reply[name] = sorted(cells or [])
            reported.update(reply[name])
