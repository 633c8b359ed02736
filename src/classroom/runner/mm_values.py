# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns what a program returns, in whatever form, into plain cells and short texts."""

from __future__ import annotations

import collections
import itertools
import numbers
import re
import reprlib
from typing import Any, Iterator, Optional, Tuple

from mm_stubs import StubBase

Cell = Tuple[int, int]

MAX_CELLS = 200_000
MAX_COORDINATE = 10 ** 6
MAX_TEXT = 400
COORDINATE_NAMES = [('row', 'col'), ('row', 'column'), ('ligne', 'colonne'), ('lig', 'col'),
                    ('i', 'j'), ('r', 'c'), ('l', 'c'), ('x', 'y')]
COLLECTIONS = (list, tuple, set, frozenset, collections.deque, dict)


class _ShortRepr(reprlib.Repr):
    def repr_list(self, value: list[Any], level: int) -> str:
        """Shows only the first few rows of a table, and the first few cells of each."""
        is_table = len(value) > 3 and isinstance(value[0], (list, dict)) and \
            to_cell(value[0]) is None
        if is_table:
            return super().repr_list(value[:2], level)[:-1] + ', ...]'
        return super().repr_list(value, level)

    def repr_instance(self, value: object, level: int) -> str:
        """Shows an object without its address, and without running the program's own code."""
        if type(value).__module__ in ('builtins', 'collections') or isinstance(value, StubBase):
            return re.sub(r' at 0x\w+', '', repr(value)[:MAX_TEXT])
        if isinstance(value, COLLECTIONS):
            return self.repr1(tuple(value) if isinstance(value, tuple) else list(value), level)
        fields = list(getattr(value, '__dict__', {}).items())[:3] if level > 1 else []
        shown = ', '.join(f'{name}={self.repr1(item, level - 1)}' for name, item in fields)
        return f'{type(value).__name__}({shown})'


_short_repr = _ShortRepr()
_short_repr.maxlevel = 3
_short_repr.maxlist = _short_repr.maxtuple = _short_repr.maxset = _short_repr.maxdeque = 40
_short_repr.maxstring = 80


def describe(value: object, limit: int = MAX_TEXT) -> str:
    try:
        text = _short_repr.repr(value)
    except Exception:
        text = type(value).__name__
    return text if len(text) <= limit else text[:limit] + '…'


def to_integer(value: Any) -> Optional[int]:
    is_number = isinstance(value, (int, numbers.Real)) and not isinstance(value, bool)
    return int(value) if is_number and abs(value) < MAX_COORDINATE and value % 1 == 0 else None


def to_cell(value: Any) -> Optional[Cell]:
    """Reads a pair of numbers, or an object that has a row and a column."""
    if hasattr(type(value), 'tolist'):
        value = value.tolist()
    if not isinstance(value, (tuple, list)):
        fields = value if isinstance(value, dict) else getattr(value, '__dict__', {})
        value = next(((fields[a], fields[b]) for a, b in COORDINATE_NAMES
                      if a in fields and b in fields), ())
    if len(value) != 2:
        return None
    first, second = to_integer(value[0]), to_integer(value[1])
    return None if first is None or second is None else (first, second)


def to_items(value: Any) -> Optional[list[Any]]:
    """Reads a collection, a generator, or a stack of the program's own that wraps a list."""
    if isinstance(value, (str, StubBase, type)):
        return None
    if hasattr(type(value), '__iter__'):
        return list(itertools.islice(value, MAX_CELLS))
    wrapped = [item for item in getattr(value, '__dict__', {}).values()
               if isinstance(item, (list, collections.deque))]
    return list(wrapped[0]) if len(wrapped) == 1 else None


def to_cells(value: object) -> Optional[list[Cell]]:
    items = to_items(value)
    cells = [cell for cell in map(to_cell, items or []) if cell is not None]
    return cells if items is not None and len(cells) == len(items) else None


def exhaust(value: object) -> object:
    """Runs a generator, so that what it yields can be both shown and judged."""
    return to_items(value) if isinstance(value, Iterator) else value


def find_printed_cells(text: str) -> list[Cell]:
    """Returns the pairs on the last line of `text` that has several, or else all of its pairs."""
    def pairs(part: str) -> list[Cell]:
        found = re.findall(r'[(\[] *(\d{1,5}) *, *(\d{1,5}) *[)\]]', part)
        return [(int(a), int(b)) for a, b in found]

    return next((cells for cells in map(pairs, reversed(text.splitlines())) if len(cells) > 1),
                pairs(text))
