# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the functions that may answer a check, and the ways to pass them their arguments.

A binding is one function with one role for each parameter. This file only proposes bindings, the
likeliest first. The marker tries them and takes one that gives right answers.
"""

from __future__ import annotations

import re
import types
import unicodedata
from typing import Any, Callable, Iterator, NamedTuple, Optional

from mm_loader import FILE_NAME, SIBLING_FOLDER, Program
from mm_stubs import Stub

MAX_BINDINGS = 60

# How well a function's name fits a check, from best to worst.
OFFICIAL, USUAL, RELATED, UNRELATED = range(4)

# What a parameter stands for, by its name. The first pattern that matches counts.
ROLES = {
    'visited': r'.*(visit|vus?$|vues$|seen|explored|deja|marque).*',
    'path': r'.*(chemin|path|parcours|trajet|route).*|pile|stack|sol|solution|acc|res|resultat',
    'start': r'.*(depart|debut|start|entree|source|origin).*|dep|src|begin',
    'exit': r'.*(arrivee|sortie|exit|goal|target|dest|cible|finish).*|fin|end|arr|but|end_.*',
    'height': r'hauteur|haut|h|height|(n|nb|num)_?(lignes?|lig|l|rows?)|rows|lignes',
    'width': r'largeur|larg|w|width|(n|nb|num)_?(colonnes?|cols?|c|columns)|cols|columns|colonnes',
    'share': r'.*(prob|densit|chance|taux|ratio).*',
    'value': r'val|valeur|value|code|symbole?',
    'display': r'.*(canvas|canevas|fenetre|window|screen|ecran|size|taille|tortue|turtle|delai|'
               r'delay|vitesse|speed|ball|boule|bille|image|couleur|colou?r|affich|verbose).*|'
               r'can|cnv|fen|root|win|ax|cote|pen',
    'grid': r'.*(lab|grille|grid|maze|plateau|board|matri|tableau|carte|terrain).*|tab|mat|map',
}
ROW_NAMES = r'i\d?|lig.*|row.*|r|l|li'
COLUMN_NAMES = r'j\d?|col.*|c|x\d?'


class Check(NamedTuple):
    """What the function for one check is called, and what it is given."""

    official: str
    usual: str  # a pattern for whole names
    related: str  # a pattern for a part of a name
    inputs: str  # 'grid', 'cell' (a grid and a cell) or 'size'
    keeps_state: bool = False

    def rank(self, name: str) -> int:
        plain = simplify(name)
        if plain.replace('_', '') == self.official.replace('_', ''):
            return OFFICIAL
        if re.fullmatch(self.usual, plain):
            return USUAL
        is_aside = re.match(r'test|affich|dessin|draw|print|show|display|verif', plain)
        return RELATED if re.search(self.related, plain) and not is_aside else UNRELATED


def simplify(name: str) -> str:
    """Returns `name` in lower case, with underscores between its words and without accents."""
    words = re.sub(r'(?<=[a-z])(?=[A-Z])', '_', name).lower().strip('_')
    return unicodedata.normalize('NFKD', words).encode('ascii', 'ignore').decode()


def guess_role(parameter: str) -> Optional[str]:
    plain = simplify(parameter)
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, plain)), None)


class Bag(list):  # type: ignore[type-arg]
    """A collection for a function that may expect either a list or a set."""

    add = list.append

    def discard(self, item: object) -> None:
        if item in self:
            self.remove(item)

    def __or__(self, other: Any) -> Bag:
        return Bag([*self, *other])


class Signature:
    """The parameters of a function, without `self`."""

    def __init__(self, function: Any, is_method: bool = False) -> None:
        code = function.__code__
        self.names: list[str] = list(code.co_varnames[is_method:code.co_argcount])
        self.required = self.names[:len(self.names) - len(function.__defaults__ or ())]

    def list_plans(self, inputs: str, may_take_grid: bool) -> Iterator[dict[str, str]]:
        """Lists ways to give the parameters roles. One with a default value may get none."""
        known = {name: guess_role(name) for name in self.names}
        if inputs == 'size':
            yield self._plan_size(known)
            return

        grids: list[Optional[str]] = [name for name in self.names if known[name] == 'grid']
        if not may_take_grid:
            grids = [None]
        elif not grids:
            unknown = [name for name in self.names if known[name] in (None, 'path')] or self.names
            grids = [*sorted(unknown, key=lambda n: bool(re.fullmatch('[ijxy]', n)))[:4], None]

        for grid in grids[:5]:
            plan = {name: known[name] or 'display' for name in self.required}
            if grid is not None:
                plan[grid] = 'grid'
            free = [name for name in self.names if name != grid and known[name] is None]
            if inputs == 'cell':
                others = [name for name in self.required if name != grid]
                yield from self._place_cell(plan, free)
                if others != free and len(free) < 2:
                    yield from self._place_cell(plan, others)
            else:
                yield from self._place_ends(plan, [n for n in free if n in self.required])

    def _plan_size(self, known: dict[str, Optional[str]]) -> dict[str, str]:
        wanted = ['width', 'height', 'share']
        plan = {name: role for name, role in known.items() if role is not None and role in wanted}
        left = [role for role in wanted if role not in plan.values()]
        plan.update(zip((name for name in self.names if name not in plan), left))
        return {**dict.fromkeys(self.required, 'display'), **plan}

    @staticmethod
    def _place_cell(plan: dict[str, str], free: list[str]) -> Iterator[dict[str, str]]:
        if len(free) >= 2:
            sizes = dict(zip((name for name in free[2:] if name in plan), ('height', 'width')))
            yield {**plan, **sizes, free[0]: 'first', free[1]: 'second'}
            names = simplify(free[0]), simplify(free[1])
            if re.fullmatch(COLUMN_NAMES, names[0]) and names[0] != 'x' or names == ('y', 'x'):
                yield {**plan, **sizes, free[0]: 'second', free[1]: 'first'}
        if free:
            sizes = dict(zip((name for name in free[1:] if name in plan), ('height', 'width')))
            yield {**plan, **sizes, free[0]: 'cell'}
            yield {**plan, **sizes, free[0]: 'cell list'}

    @staticmethod
    def _place_ends(plan: dict[str, str], free: list[str]) -> Iterator[dict[str, str]]:
        """A search may also ask where to begin and where to stop."""
        plan = dict(plan)
        for end in ('start', 'exit'):
            pair = [name for name, role in plan.items() if role == end]
            if len(pair) == 2:
                plan.update({pair[0]: f'{end} row', pair[1]: f'{end} column'})
        if len(free) >= 2:
            yield {**plan, **dict(zip(free, ('start row', 'start column', 'exit row',
                                             'exit column')))}
            yield {**plan, free[0]: 'height', free[1]: 'width'}
        if free:
            yield {**plan, **dict(zip(free, ('start', 'exit')))}
        yield plan
        if free:
            yield {**plan, free[0]: 'height'}
            yield {**plan, free[0]: 'value'}

    def fill(self, plan: dict[str, str],
             values: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        """Returns the positional and the named arguments of a call."""
        given = {name: values.get(role, Stub()) for name, role in plan.items()}
        return [given.pop(name) for name in self.required], given


class Function(NamedTuple):
    """A function of the program, or a method and its class."""

    name: str
    code: types.CodeType
    signature: Signature
    target: Any  # the function itself, or the class
    constructor: Optional[Signature] = None


class Binding(NamedTuple):
    function: Function
    plan: dict[str, str]
    constructor_plan: dict[str, str]
    rank: int
    variant: Any = None  # a convention of the exercise, such as the visited mark

    def describe(self) -> str:
        return f'{self.function.name}({", ".join(self.function.signature.names)})'

    def takes_row_first(self) -> bool:
        """Tells whether the parameter that comes first is named as a row."""
        return any(role == 'first' and re.fullmatch(ROW_NAMES, simplify(name))
                   for name, role in self.plan.items())

    def write_call(self, values: dict[str, Any]) -> str:
        def write(name: str) -> str:
            value = values.get(self.plan[name])
            is_short = isinstance(value, (int, float, tuple)) or self.plan[name] == 'cell list'
            return repr(value) if is_short else name

        names = [name for name in self.function.signature.names if name in self.plan]
        return f'{self.function.name}({", ".join(map(write, names))})'

    def call(self, program: Program, values: dict[str, Any]) -> Any:
        function = self.function
        takers = [name for plan in (self.plan, self.constructor_plan)
                  for name, role in plan.items() if role == 'grid']
        if 'grid' in values and (not takers or takers[0] in program.shared_names):
            program.replace_global_grid(values['grid'], takers)

        target: Callable[..., Any] = function.target
        if function.constructor is not None:
            arguments, options = function.constructor.fill(self.constructor_plan, values)
            instance = target(*arguments, **options)
            name = function.name.partition('.')[2]
            if isinstance(getattr(type(instance), name), property):
                return getattr(instance, name)
            target = getattr(type(instance), name).__get__(instance) \
                if name in vars(instance) else getattr(instance, name)
        arguments, options = function.signature.fill(self.plan, values)
        return target(*arguments, **options)


def _unwrap(value: Any) -> Any:
    """Returns the pupil's own function behind `value`, or None."""
    value = value.fget if isinstance(value, property) else getattr(value, '__func__', value)
    value = getattr(value, '__wrapped__', value)
    is_own = isinstance(value, types.FunctionType) and \
        value.__code__.co_filename.startswith(SIBLING_FOLDER)
    return value if is_own else None


def _list_methods(name: str, owner: Any) -> Iterator[Function]:
    constructor = Signature(owner.__init__ if hasattr(owner.__init__, '__code__')
                            else lambda self: None, True)
    members = {key: value for base in reversed(owner.__mro__) for key, value in vars(base).items()}
    for key, member in members.items():
        method = _unwrap(member)
        if method is not None and not key.startswith('__'):
            signature = Signature(method, not isinstance(member, staticmethod))
            yield Function(f'{name}.{key}', method.__code__, signature, owner, constructor)


def _list_functions(program: Program) -> Iterator[Function]:
    for name, value in list(program.namespace.items()):
        if isinstance(value, type):
            yield from _list_methods(name, value)
        elif (function := _unwrap(value)) is not None:
            # A decorator may hide the parameters, which are then those of the function it wraps.
            inner = [_unwrap(cell.cell_contents) for cell in function.__closure__ or ()]
            function = next((f for f in inner if f is not None and f.__name__ == name), function)
            yield Function(name, function.__code__, Signature(function), value)


def _bind(function: Function, check: Check, rank: int) -> Iterator[Binding]:
    if function.constructor is None:
        for plan in function.signature.list_plans(check.inputs, True):
            yield Binding(function, plan, {}, rank)
        return
    for first in function.constructor.list_plans('grid', True):
        has_grid = 'grid' in first.values()
        takes_grid = not has_grid or 'grid' in map(guess_role, function.signature.names)
        for plan in function.signature.list_plans(check.inputs, takes_grid):
            yield Binding(function, plan, first, rank)


def _choose(functions: list[Function], check: Check,
            others: list[Check]) -> list[tuple[int, Function]]:
    """The official name stands alone. Other names compete, and none at all is a last resort."""
    def short(function: Function) -> str:
        return function.name.rpartition('.')[2]

    ranked = [(check.rank(short(function)), function) for function in functions]
    ranked = [(rank, function) for rank, function in ranked
              if all(other.rank(short(function)) >= min(rank, RELATED) for other in others)]
    ranked.sort(key=lambda pair: (pair[0], pair[1].code.co_filename != FILE_NAME,
                                  len(pair[1].signature.required)))
    if ranked and ranked[0][0] == OFFICIAL:
        return [pair for pair in ranked if pair[0] == OFFICIAL]

    usual = {short(function) for rank, function in ranked if rank == USUAL}
    return [(rank, function) for rank, function in ranked
            if rank != UNRELATED or not usual or usual & set(function.code.co_names)]


def find_bindings(program: Program, checks: dict[str, Check], name: str,
                  wanted: Optional[str]) -> list[Binding]:
    """`wanted` is the name of the function that the user chose, if any."""
    check = checks[name]
    functions = list(_list_functions(program))
    if wanted:
        chosen = [(OFFICIAL, function) for function in functions
                  if wanted in (function.name, function.name.rpartition('.')[2])]
    else:
        chosen = _choose(functions, check, [c for c in checks.values() if c is not check])

    bindings: list[Binding] = []
    for rank, function in chosen:
        found = list(_bind(function, check, rank))
        if not found and rank <= USUAL and function.constructor is None:
            plan = dict.fromkeys(function.signature.required, 'grid')
            found = [Binding(function, plan, {}, rank)]
        bindings += [binding for binding in found if binding not in bindings]
    return bindings[:MAX_BINDINGS]


def list_names(program: Program) -> list[str]:
    return [function.name for function in _list_functions(program)]
