# SPDX-License-Identifier: GPL-3.0-or-later
"""Loads a pupil's file so that nothing at its top level can hide its functions.

The statements run one at a time. One that raises, exits or lasts is skipped, and the names that it
would have defined become stubs.
"""

from __future__ import annotations

import ast
import builtins
import signal
import sys
import types
from typing import Any, Callable, Iterator, Sequence

import mm_stubs
from mm_stubs import Loading, Stub

FILE_NAME = '/program/program.py'
SIBLING_FOLDER = '/program/'
STATEMENT_SECONDS = 0.3
MAX_SLOW_STATEMENTS = 3
BLOCKED_SECONDS = 3

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def names_in(node: ast.AST, context: type) -> set[str]:
    """Returns the names that are read (ast.Load) or assigned (ast.Store) under `node`."""
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _flatten(body: Sequence[ast.stmt], is_main: bool) -> Iterator[ast.stmt]:
    """Lists the statements, with those under `if __name__ == '__main__'` in the main file."""
    for statement in body:
        if is_main and isinstance(statement, ast.If) and \
                '__name__' in names_in(statement.test, ast.Load):
            yield from statement.body
        else:
            yield statement


def _is_recursive(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Call) and getattr(node.func, 'id', '') == function.name
               for node in ast.walk(function))


def _prepend_call(body: list[ast.stmt], name: str) -> None:
    call = ast.Expr(ast.Call(ast.Name(name, ast.Load()), [], []))
    for node in ast.walk(call):
        ast.copy_location(node, body[0])
    body.insert(0, call)


class Program:
    """A pupil's file and the files beside it that it imports."""

    def __init__(self, siblings: dict[str, str], runs_top_level: bool,
                 keeps_state: Callable[[str], bool]) -> None:
        """`keeps_state` tells by its name whether a function may leave traces of a call."""
        self.module = types.ModuleType('program')
        self.namespace = self.module.__dict__
        self.modules: dict[str, types.ModuleType] = {}
        self.nodes: list[ast.AST] = []
        self.missing_modules: list[str] = []
        self.shared_names: set[str] = set()  # the globals that its functions read
        self.builtins = dict(vars(builtins), __import__=self._import, input=mm_stubs.read_input,
                             exit=sys.exit, quit=sys.exit, help=mm_stubs.do_nothing,
                             __mm_abandon__=Loading.abandon, __mm_pass_on__=Loading.pass_on)
        self._siblings = siblings
        self._runs_top_level = runs_top_level
        self._keeps_state = keeps_state
        self._slow_statements = 0
        self._assignments: list[ast.Assign] = []

    def load(self, source: str) -> None:
        """Raises SyntaxError if the file does not compile."""
        self._run_file(source, FILE_NAME, self.module)
        self.shared_names = {name for value in self.namespace.values()
                             if isinstance(value, types.FunctionType)
                             for name in value.__code__.co_names if name in self.namespace}

    def constant(self, names: Sequence[str], default: object) -> Any:
        """Returns the value of the first of `names` that the program defines, in any case."""
        for module in (self.module, *self.modules.values()):
            values = {name.lower(): value for name, value in vars(module).items()
                      if value is None or isinstance(value, (int, str))}
            for name in names:
                if name in values:
                    return values[name]
        return default

    def replace_global_grid(self, grid: list[list[Any]], names: list[str]) -> None:
        """Puts `grid` in the globals `names`, or in all that hold a grid if there are no names.

        This serves functions that take no grid. What was derived from the old one is recomputed.
        """
        replaced = {name for name, value in self.namespace.items()
                    if (name in names or not names)
                    and isinstance(value, list) and value and isinstance(value[0], list)
                    and value[0] and isinstance(value[0][0], type(grid[0][0]))
                    and not isinstance(value[0][0], bool)
                    and not any(isinstance(v, int) and v < 0 for row in value for v in row)}
        self.namespace.update(dict.fromkeys(replaced, grid))
        for statement in self._assignments:
            calls = {n.func.id for n in ast.walk(statement)
                     if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
            if names_in(statement, ast.Load) & replaced and not any(map(self._keeps_state, calls)):
                replaced |= names_in(statement, ast.Store)
                try:
                    self._execute(statement, FILE_NAME, self.namespace)
                except Exception:
                    continue

    def _run_file(self, source: str, file_name: str, module: types.ModuleType) -> None:
        tree = ast.parse(source, file_name)
        compile(tree, file_name, 'exec', dont_inherit=True)
        nodes = list(ast.walk(tree))
        self.nodes += nodes
        self._add_guards(nodes)

        namespace = module.__dict__
        namespace.update(__builtins__=self.builtins, __file__=file_name)
        sys.modules.setdefault(module.__name__, module)
        definitions = {}
        for statement in _flatten(tree.body, module is self.module):
            self._run_statement(statement, file_name, namespace)
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                definitions[statement.name] = namespace.get(statement.name)
            elif isinstance(statement, ast.Assign) and module is self.module:
                self._assignments.append(statement)

        # A line such as `depart = depart(lab)` must not hide the function.
        for name, definition in definitions.items():
            if isinstance(namespace.get(name), Stub) or not callable(namespace.get(name)):
                namespace[name] = definition

    def _add_guards(self, nodes: list[ast.AST]) -> None:
        """Stops the top level from calling the solver, whose globals must stay as they began."""
        for node in nodes:
            if isinstance(node, ast.ExceptHandler):
                _prepend_call(node.body, '__mm_pass_on__')
            elif isinstance(node, ast.FunctionDef) and \
                    (self._keeps_state(node.name) or _is_recursive(node)):
                if len(node.body) > 1 and ast.get_docstring(node) is not None:
                    del node.body[0]
                _prepend_call(node.body, '__mm_abandon__')

    @staticmethod
    def _execute(statement: ast.stmt, file_name: str, namespace: dict[str, Any]) -> None:
        # Annotations are never evaluated, so that those of a newer Python do no harm.
        flags = sys.modules['__future__'].annotations.compiler_flag
        exec(compile(ast.Module([statement], []), file_name, 'exec', flags, True), namespace)

    def _is_worth_running(self, statement: ast.stmt) -> bool:
        if isinstance(statement, DEFINITIONS):
            return True
        if self._runs_top_level and self._slow_statements < MAX_SLOW_STATEMENTS:
            return not isinstance(statement, (ast.Assert, ast.Delete))
        return isinstance(statement, (ast.Assign, ast.AnnAssign)) and \
            not any(isinstance(node, ast.Call) and node.args for node in ast.walk(statement))

    def _run_statement(self, statement: ast.stmt, file_name: str,
                       namespace: dict[str, Any]) -> None:
        if self._is_worth_running(statement) and self._try(statement, file_name, namespace):
            return
        if isinstance(statement, (ast.If, ast.Try, ast.With)):
            for inner in statement.body:
                if isinstance(inner, DEFINITIONS):
                    self._try(inner, file_name, namespace)
        for name in names_in(statement, ast.Store) - set(self.builtins):
            namespace.setdefault(name, Stub())

    def _try(self, statement: ast.stmt, file_name: str, namespace: dict[str, Any]) -> bool:
        def interrupt(*_arguments: object) -> None:
            self._slow_statements += not Loading.abandoned
            Loading.abandon()

        was_active = Loading.active
        is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
        signal.signal(signal.SIGPROF, interrupt)
        signal.signal(signal.SIGALRM, interrupt)
        try:
            try:
                Loading.active, Loading.idle_calls = True, 0
                signal.setitimer(signal.ITIMER_PROF, 0 if is_import else STATEMENT_SECONDS, 0.05)
                signal.setitimer(signal.ITIMER_REAL, 0 if is_import else BLOCKED_SECONDS, 0.05)
                self._execute(statement, file_name, namespace)
            finally:
                Loading.active = False
            return True
        except BaseException:
            return False
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_REAL, 0)
            Loading.active, Loading.abandoned = was_active, False

    def _import(self, name: str, namespace: Any = None, _locals: Any = None,
                members: Sequence[str] = (), level: int = 0) -> Any:
        package = name.partition('.')[0]
        if level > 0 and not name:
            return types.SimpleNamespace(**{member: self._import(member) for member in members})
        if package not in mm_stubs.STUBBED_MODULES:
            if name in self.modules:
                return self.modules[name]
            try:
                if name in self._siblings and name not in sys.modules:
                    self.modules[name] = types.ModuleType(name)
                    self._run_file(self._siblings[name], f'{SIBLING_FOLDER}{name}.py',
                                   self.modules[name])
                    return self.modules[name]
                return __import__(name, None, None, members or ())
            except (ImportError, SyntaxError):
                self.modules.pop(name, None)
                if package not in self.missing_modules:
                    self.missing_modules.append(package)
        return self._make_stub_module(package, namespace or {})

    def _make_stub_module(self, package: str, namespace: dict[str, Any]) -> Stub:
        """`from tkinter import *` defines the names that the program uses and never defines."""
        used = {n.id for n in self.nodes if isinstance(n, ast.Name)}
        if package == 'tkinter':
            used = {name for name in used if name[0].isupper() or name in ('mainloop', 'font')
                    or name.startswith(('message', 'show', 'ask', 'filedialog', 'ttk'))}
        module = Stub()
        setattr(module, '__all__', sorted(used - set(namespace) - set(self.builtins)))
        return module
