# SPDX-License-Identifier: GPL-3.0-or-later
"""The Minesweeper lab, whose board is a list of columns of dictionaries.

In messages a cell is always (row, column), whichever way the program stores its board.
"""

from __future__ import annotations

import ast
import types
from typing import Any, Optional

import mm_values
from mm_exercise import Exercise, Message
from mm_finder import Bag, Binding, Check
from mm_stubs import Stub
from mm_values import Cell

CONSTANTS = {'INCONNU': -1, 'PERDU': -2, 'DRAPEAU': -3, 'QUESTION': -4}
UNKNOWN_NAMES = ['inconnu', 'inconnue', 'unknown', 'hidden', 'covered', 'unrevealed', 'cache',
                 'cachee', 'caché', 'cachée']
MINE_KEYS = ['mine', 'is_mine', 'has_mine', 'bombe', 'bomb', 'Mine']
STATE_KEYS = ['etat', 'état', 'state', 'status', 'statut', 'Etat']
COVERED, NOT_A_COUNT = 9, 10


class Minesweeper(Exercise):
    checks = {
        'board': Check(
            'genere_plateau',
            r'(generer?|creer?|cree|init|initialiser?|nouveau|generate|create|make|new|build)_'
            r'(plateau|grille|board|grid)',
            r'gener|(cree|creat|init).*(plateau|board|gri)', 'size'),
        'inside': Check(
            'dans_plateau', r'(est_|is_)?(dans|in|inside|on|within)(_(le|la|the))?'
            r'(_(plateau|grille|board|grid|bounds))?', r'dans_|inside|bounds|existe', 'cell'),
        'neighbours': Check(
            'cases_voisines', r'((cases?|liste|get)_)?(voisine?s?|neighbou?rs?)',
            r'^(?!.*(mine|compte|count|nb|drapeau|flag)).*(voisin|neighbo|adjacen)', 'cell'),
        'count': Check(
            'compte_mines_voisines',
            r'((compter?|nb|nombre|count)_)?(mines_(voisines|autour|adjacentes|around)|'
            r'(neighbou?r(ing)?|adjacent|nearby)_mines)',
            r'(mine|bomb).*(voisin|autour|around|neighbo)|(adjacent|neighbo).*mine', 'cell'),
        'flood': Check(
            'composante_connexe', r'flood(_?fill)?|connected_component|propager?|propagation',
            r'connexe|flood|propag|cascade|reveal|revele|decouvr|devoile', 'cell', True),
        'total': Check('total_mines', r'(nb_|nombre_|count_)?(total_mines|mines_total)',
                       r'total.*mine|mine.*total', 'grid'),
    }

    def __init__(self) -> None:
        super().__init__()
        self._unknown: object = -1
        self._mine_key = self._state_key = ''
        self._rows_first = False
        self._board: list[list[dict[str, Any]]] = []
        self._shown: dict[Cell, int] = {}

    def find(self, check: str, wanted: Optional[str]) -> list[Binding]:
        program = self.program
        for name, value in CONSTANTS.items():
            if program.missing_modules and isinstance(program.namespace.get(name), Stub):
                program.namespace[name] = value
        texts = [node.value for node in program.nodes if isinstance(node, ast.Constant)]
        self._mine_key = max(MINE_KEYS, key=texts.count)
        self._state_key = max(STATE_KEYS, key=texts.count)
        self._unknown = program.constant(UNKNOWN_NAMES, -1)
        return super().find(check, wanted)

    def _make_board(self, rows: list[str]) -> list[list[dict[str, Any]]]:
        lines = rows if self._rows_first else [''.join(column) for column in zip(*rows)]
        return [[{self._mine_key: symbol == '*', self._state_key: self._unknown}
                 for symbol in line] for line in lines]

    def _list_cells(self, board: Any) -> dict[Cell, Any]:
        return {(a, b) if self._rows_first else (b, a): cell
                for a, line in enumerate(board) for b, cell in enumerate(line)}

    def _read_states(self, board: Any) -> dict[Cell, int]:
        def read(state: object) -> int:
            count = mm_values.to_integer(state)
            if state == self._unknown:
                return COVERED
            return count if count is not None and 0 <= count <= 8 else NOT_A_COUNT

        return {place: read(cell.get(self._state_key))
                for place, cell in self._list_cells(board).items()}

    @staticmethod
    def _is_board(value: object) -> bool:
        return isinstance(value, (list, tuple)) and len(value) > 0 and all(
            isinstance(line, (list, tuple)) and all(isinstance(cell, dict) for cell in line)
            for line in value)

    def _describe_new_board(self, board: Any) -> Optional[Message]:
        if not self._is_board(board):
            return None
        cells = [cell for line in board for cell in line]
        return {
            'lines': len(board),
            'length': len(board[0]) if len(set(map(len, board))) == 1 else -1,
            'shared': len(set(map(id, cells))) < len(cells),
            'well_formed': all(cell.get(self._mine_key) in (False, True) and
                               cell.get(self._state_key, Stub()) == self._unknown
                               for cell in cells),
            'mines': sum(bool(cell.get(self._mine_key)) for cell in cells),
        }

    def _read_neighbours(self, result: object, is_row_first: bool) -> Optional[list[Cell]]:
        places = {id(cell): place for place, cell in self._list_cells(self._board).items()}
        items = mm_values.to_items(result)
        if items and all(id(item) in places for item in items):
            return [places[id(item)] for item in items]
        cells = mm_values.to_cells(result)
        return cells if cells is None or is_row_first else [(y, x) for x, y in cells]

    def call(self, binding: Binding, request: Message, reply: Message) -> None:
        self._rows_first = request['rows_first']
        check, rows, x, y = request['check'], request['rows'], request['column'], request['row']
        is_row_first = self._rows_first and binding.takes_row_first()
        cell = (y, x) if is_row_first else (x, y)
        values: dict[str, Any] = {
            'width': len(rows[0]), 'height': len(rows), 'share': request['percent'] / 100,
            'first': cell[0], 'second': cell[1], 'cell': cell, 'cell list': list(cell),
            'visited': Bag()}
        if check != 'board':
            values['grid'] = self._board = self._make_board(rows)

        reply['call'] = binding.write_call(values)
        result = mm_values.exhaust(binding.call(self.program, values))
        reply['text'] = mm_values.describe(result)

        if check == 'board':
            reply['value'] = self._describe_new_board(result)
        elif check == 'inside':
            reply['value'] = int(bool(result)) if result in (None, False, True) else None
        elif check == 'neighbours':
            reply['value'] = self._read_neighbours(result, is_row_first)
        elif check == 'flood':
            is_copy = self._is_board(result) and self._board == self._make_board(rows)
            states = self._read_states(result if is_copy else self._board)
            reply['value'] = [(*place, state) for place, state in states.items()
                              if state != COVERED]
        else:
            reply['value'] = mm_values.to_integer(result)

    def observe(self, frames: list[types.FrameType]) -> Message:
        states = self._read_states(self._board)
        step: Message = {'changes': [(*place, state) for place, state in states.items()
                                     if state != self._shown.get(place, COVERED)]}
        self._shown = states
        for frame in frames:
            if frame is frames[0] or self.keeps_state(frame.f_code.co_name):
                variables = frame.f_locals
                cell = mm_values.to_cell(dict(variables))
                if cell is not None:
                    is_row_first = self._rows_first and 'x' not in variables
                    step['cell'] = cell if is_row_first else cell[::-1]
        return step
