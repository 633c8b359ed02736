# SPDX-License-Identifier: GPL-3.0-or-later
"""Stand-ins for what a program cannot have here: windows, a keyboard, delays and commands."""

from __future__ import annotations

import io
import opcode
import os
import sys
import time
import types
from typing import Any, Iterator

# These are replaced even where they are installed. So is any module that is not installed.
STUBBED_MODULES = {
    'tkinter', 'Tkinter', 'turtle', 'pygame', 'pyxel', 'pyglet', 'matplotlib', 'pylab', 'PIL',
    'PyQt5', 'PyQt6', 'PySide6', 'gi', 'curses', 'IPython', 'webbrowser', 'subprocess', 'doctest',
    'unittest', 'pytest',
}
MAX_OUTPUT = 64 * 1024
MAX_IDLE_CALLS = 3000
NUMBER = 32


class Abandoned(BaseException):
    """Ends a statement of the top level that is not worth waiting for."""


class Loading:
    """Tracks the top-level statement that is running, if any."""

    active = False
    abandoned = False
    idle_calls = 0

    @classmethod
    def abandon(cls, *_arguments: object) -> None:
        if cls.active:
            cls.abandoned = True
            raise Abandoned

    @classmethod
    def pass_on(cls) -> None:
        """Keeps the program's own `except` from catching Abandoned."""
        if cls.abandoned:
            cls.abandon()

    @classmethod
    def count_idle_call(cls) -> None:
        """Ends an event loop or a menu, which would wait for ever for a user."""
        cls.idle_calls += 1
        if cls.idle_calls > MAX_IDLE_CALLS:
            cls.abandon()


class StubBase:
    """Takes the place of a stub among the bases of a class, as in `class App(tk.Tk)`."""

    def __init__(self, *_arguments: object, **_options: object) -> None:
        pass

    def __getattr__(self, name: str) -> Stub:
        if name.startswith('__'):
            raise AttributeError(name)
        return Stub()

    def __setitem__(self, _key: object, _value: object) -> None:
        pass


class Stub(StubBase):
    """Accepts any call, attribute or arithmetic, and does nothing."""

    def __call__(self, *arguments: object, **_options: object) -> object:
        Loading.count_idle_call()
        is_decorator = len(arguments) == 1 and isinstance(arguments[0], (types.FunctionType, type))
        return arguments[0] if is_decorator else Stub()

    def __mro_entries__(self, bases: tuple[object, ...]) -> tuple[type, ...]:
        return (StubBase,) if self is next(b for b in bases if isinstance(b, Stub)) else ()

    def __iter__(self) -> Iterator[Stub]:
        """Gives as many values as the caller unpacks, as in `x, y = turtle.pos()`."""
        Loading.count_idle_call()
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti:caller.f_lasti + 2]
        return iter([Stub()] * (count if opcode.opname[operation] == 'UNPACK_SEQUENCE' else 0))

    def __format__(self, _format: str) -> str:
        return repr(self)

    def __repr__(self) -> str:
        return '…'


def _define(names: str, result: Any) -> None:
    for name in names.split():
        setattr(Stub, f'__{name}__', lambda *_arguments: result())


_OPERATORS = 'add sub mul truediv floordiv mod pow and or xor lshift rshift'
_define(_OPERATORS + ' neg pos abs round getitem enter', Stub)
_define(' '.join('r' + name for name in _OPERATORS.split()), Stub)
_define('bool lt le gt ge exit contains', bool)
_define('len', int)
_define('int index', lambda: NUMBER)
_define('float', lambda: float(NUMBER))


class Output(io.TextIOBase):
    """Keeps the beginning of what the program prints, and drops the rest."""

    encoding = 'utf-8'

    def __init__(self) -> None:
        self.text = ''
        self.buffer = Stub()

    def write(self, text: str) -> int:
        if len(self.text) < MAX_OUTPUT:
            self.text += text[:MAX_OUTPUT - len(self.text)]
        return len(text)

    def close(self) -> None:
        pass

    def reconfigure(self, **_options: object) -> None:
        pass


output = Output()


def read_input(_prompt: object = '') -> str:
    """Answers a question at the top level with a number, and a pause in a function with Enter."""
    Loading.count_idle_call()
    return '1' if Loading.active else ''


def do_nothing(*_arguments: object) -> int:
    Loading.count_idle_call()
    return 0


def redirect_streams() -> None:
    sys.stdin = io.StringIO()
    setattr(sys, 'stdout', output)
    setattr(sys, 'stderr', output)


def install() -> None:
    redirect_streams()
    setattr(time, 'sleep', do_nothing)
    setattr(os, 'system', do_nothing)
    setattr(os, '_exit', sys.exit)
    setattr(os, 'get_terminal_size', lambda *_arguments: os.terminal_size((80, 24)))
