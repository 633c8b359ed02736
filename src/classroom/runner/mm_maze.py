# SPDX-License-Identifier: GPL-3.0-or-later
"""The maze exercise: `depart`, `voisines` and `solution`."""

from __future__ import annotations

import ast
import os
import re
import types
from typing import Any, Iterator, Optional

import mm_stubs
import mm_values
from mm_exercise import Exercise, Message
from mm_finder import RELATED, Bag, Binding, Check, guess_role, simplify
from mm_values import Cell

VISITED = 4
MARK_NAMES = ['visite', 'visitee', 'visité', 'visitée', 'visited', 'vu', 'vue', 'deja_vu', 'marque',
              'seen', 'case_visitee', 'explore', 'explored']
CURRENT_NAMES = r'.*(courant|current|actuel).*|case|cell|cellule|pos|position|cur|curr|node|' \
                r'noeud|sommet|coord|coords|ici|here|c|p|s|u'


class Maze(Exercise):
    checks = {
        'start': Check(
            'depart',
            r'((trouver?|chercher?|recherche|find|get|locate|case|position|pos|point)_)?(the_|le_)?'
            r'(depart|entree|debut|start|entrance|entry)(_(pos|position|cell|point))?',
            r'depart|entree|debut|start|entr[ay]', 'grid'),
        'neighbours': Check(
            'voisines',
            r'((cases?|cellules?|liste|get|find|free|valid|open)_)*'
            r'(voisine?s?|adjacente?s?|neighbou?rs?)(_(valides|libres|possibles|cells))?',
            r'voisin|adjacen|neighbo|autour|moves|deplacements', 'cell'),
        'solution': Check(
            'solution',
            r'(resolution|resoudre|resous|resout|parcours|solve|solver)(_(lab.*|maze))?|'
            r'(trouver?|chercher?|find)_(chemin|path|solution)',
            r'solu|resou|solv|parcour|chemin|path|explor|dfs|bfs|a_?star|backtrack', 'grid', True),
    }

    def __init__(self) -> None:
        super().__init__()
        self._blocks: list[list[int]] = []
        self._grid: list[list[Any]] = []
        self._marked: set[Cell] = set()
        self._path: list[Cell] = []

    def find(self, check: str, wanted: Optional[str]) -> list[Binding]:
        bindings = super().find(check, wanted)
        marks = self._list_marks() if check == 'neighbours' else [VISITED]
        return [binding._replace(variant=mark) for binding in bindings for mark in marks]

    def _list_marks(self) -> list[object]:
        """Returns the values with which the program may mark a cell as visited."""
        marks = [self.program.constant(MARK_NAMES, VISITED)]
        for node in self.program.nodes:
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript) and \
                    isinstance(node.targets[0].value, ast.Subscript):
                if isinstance(node.value, ast.Name):
                    marks.append(self.program.constant([node.value.id.lower()], VISITED))
                elif re.fullmatch(r"-?\d+|'.{1,8}'", ast.unparse(node.value)):
                    marks.append(ast.literal_eval(node.value))
        return [mark for mark in dict.fromkeys([*marks, VISITED])
                if mark not in (None, 0, 1, 2, 3)][:4]

    def _list_values(self, request: Message, mark: object) -> dict[str, Any]:
        blocks = self._blocks = [[int(digit) for digit in row] for row in request['rows']]

        def find(value: int) -> list[Cell]:
            return [(i, j) for i, row in enumerate(blocks) for j, v in enumerate(row) if v == value]

        self._grid = [[mark if v == VISITED else v for v in row] for row in blocks]
        row, column = request['row'], request['column']
        values = {'grid': self._grid, 'height': len(blocks), 'width': len(blocks[0]), 'value': 2,
                  'first': row, 'second': column, 'cell': (row, column),
                  'cell list': [row, column], 'visited': Bag(find(VISITED)), 'path': Bag()}
        for name, value in (('start', 2), ('exit', 3)):
            for cell in find(value)[:1] if request['check'] == 'solution' else []:
                values.update({name: cell, f'{name} row': cell[0], f'{name} column': cell[1]})
        if request['check'] == 'start':
            values['exit'] = 2  # as in find(maze, target)
        return values

    def call(self, binding: Binding, request: Message, reply: Message) -> None:
        values = self._list_values(request, binding.variant)
        reply['call'] = binding.write_call(values)
        result = mm_values.exhaust(binding.call(self.program, values))
        reply['text'] = mm_values.describe(result)

        if request['check'] == 'start':
            reply['value'] = mm_values.to_cell(result)
            return

        cells = mm_values.to_cells(result)
        if cells is None and isinstance(result, (tuple, list, dict)):
            # The cells may come with something else, as in `return path, steps`.
            parts = list(result.values() if isinstance(result, dict) else result)
            cells = next((found for found in map(mm_values.to_cells, parts) if found), None) \
                if len(parts) <= 4 else None
        if cells is None and result is True and values['path']:
            cells = mm_values.to_cells(values['path'])
        reply['value'] = cells
        if not cells:
            reply['printed'] = mm_values.find_printed_cells(mm_stubs.output.text)

    def _list_variables(self, frames: list[types.FrameType]) -> Iterator[dict[str, Any]]:
        """Lists the variables of the search, innermost first, without those of its helpers."""
        helpers = self.checks['start'], self.checks['neighbours']
        depth = next((n for n, frame in enumerate(frames) if n > 0 and (
            any(check.rank(frame.f_code.co_name) <= RELATED for check in helpers)
            or guess_role(frame.f_code.co_name) == 'exit')), len(frames))
        searching = [frame for frame in frames[:depth] if frame.f_code.co_name[0] != '<']
        for frame in [*reversed(searching[-3:]), *searching[:1]]:
            variables = dict(frame.f_locals)
            yield {**getattr(variables.get('self'), '__dict__', {}), **variables}
        yield {name: value for name, value in self.program.namespace.items()
               if guess_role(name) in ('path', 'visited')}

    def _is_copy(self, value: Any) -> bool:
        return isinstance(value, list) and len(value) == len(self._blocks) and \
            all(isinstance(row, list) and len(row) == len(self._blocks[0]) for row in value)

    def _find_marked(self, scopes: list[dict[str, Any]]) -> set[Cell]:
        grids, marked = [self._grid], set()
        for name, value in (item for scope in scopes for item in scope.items()):
            if self._is_copy(value):
                if value[0][0] is None or isinstance(value[0][0], bool):
                    marked |= {(i, j) for i, row in enumerate(value)
                               for j, v in enumerate(row) if v}
                elif guess_role(name) == 'grid' or 'cop' in name:
                    grids.append(value)
            elif isinstance(value, (set, dict)) or \
                    isinstance(value, list) and guess_role(name) == 'visited':
                marked.update(mm_values.to_cells(value) or [])
        for grid in grids:
            for i, (row, first) in enumerate(zip(grid, self._blocks)):
                if row != first:
                    marked.update((i, j) for j, (a, b) in enumerate(zip(row, first)) if a != b)
        return marked

    @staticmethod
    def _find_path(scopes: list[dict[str, Any]]) -> list[Cell]:
        for pattern in (r'.*(chemin|path|parcours|trajet|route|sol).*', r'pile|stack|p|res.*'):
            for name, value in (item for scope in scopes for item in scope.items()):
                if re.fullmatch(pattern, simplify(name)) and not hasattr(value, '__next__'):
                    cells = mm_values.to_cells(value)
                    if cells:
                        return cells
        return []

    @staticmethod
    def _find_current(scopes: list[dict[str, Any]]) -> Optional[Cell]:
        for scope in scopes:
            named = (value for name, value in scope.items()
                     if re.fullmatch(CURRENT_NAMES, simplify(name)))
            for cell in map(mm_values.to_cell, [*named, scope]):
                if cell is not None:
                    return cell
        return None

    def observe(self, frames: list[types.FrameType]) -> Message:
        scopes = list(self._list_variables(frames))
        path = self._find_path(scopes)
        ball = path[-1] if path else self._find_current(scopes)
        marked = self._find_marked(scopes)

        step: Message = {} if ball is None else {'cell': ball}
        if path != self._path:
            kept = len(os.path.commonprefix([path, self._path]))
            step.update(kept=kept, path=path[kept:])
        if marked != self._marked:
            step['changes'] = [(*cell, int(cell in marked)) for cell in marked ^ self._marked]
        self._path, self._marked = path, marked
        return step
