# SPDX-License-Identifier: GPL-3.0-or-later
"""Answers each line of JSON on standard input with one line on standard output.

The first process loads the program. Calls run in a fork of it, which lasts until a "reset", so that
a call can neither spoil the loaded program nor see what an earlier one left in its globals.
"""

from __future__ import annotations

import gc
import json
import os
import random
import resource
import signal
import sys
import traceback
import types
import warnings
from typing import Any, NoReturn, Optional

import mm_finder
import mm_stubs
import mm_tracer
from mm_exercise import Exercise, Message
from mm_finder import Binding
from mm_loader import FILE_NAME, Program
from mm_maze import Maze
from mm_minesweeper import Minesweeper
from mm_minesweeper_ai import MinesweeperAI

EXERCISES = {'maze': Maze, 'minesweeper': Minesweeper, 'minesweeper-ai': MinesweeperAI}

MAX_MEMORY = 1 << 30
MAX_FILE_SIZE = 16 << 20
MAX_PROCESSES = 32
RECURSION_LIMIT = 3000
MAX_LOAD_SECONDS = 4  # then the process is killed, and started again without the top level
REPLIED = 77  # the exit status of a fork that owes no reply
TIMERS = (signal.ITIMER_PROF, signal.ITIMER_VIRTUAL, signal.ITIMER_REAL)
PROCESS_EVENTS = {'os.fork', 'os.forkpty', 'os.exec', 'os.posix_spawn', 'subprocess.Popen'}

exit_at_once = os._exit


def find_line(frames: Any) -> int:
    """Returns the innermost line of the pupil's file among (frame, line) pairs, or 0."""
    return next((line for frame, line in frames if frame.f_code.co_filename == FILE_NAME), 0)


class Server:
    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), 'rb')
        self._output = os.fdopen(os.dup(1), 'wb')
        for descriptor in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        self._exercise = Exercise()
        self._bindings: dict[str, list[Binding]] = {}
        self._lines: list[str] = []
        self._may_fork = False

    def _receive(self) -> Message:
        line = self._input.readline()
        if not line:
            exit_at_once(REPLIED)
        request: Message = json.loads(line)
        return request

    def _send(self, reply: Message) -> None:
        if 0 < (reply.get('line') or 0) <= len(self._lines):
            reply['code'] = self._lines[reply['line'] - 1].strip()[:200]
        text = json.dumps(reply, ensure_ascii=False, separators=(',', ':'))
        self._output.write(text.encode('utf-8', 'replace') + b'\n')
        self._output.flush()

    def _refuse_processes(self, event: str, _arguments: object) -> None:
        """The kernel's limit on processes does not bind root, and this does."""
        if event in PROCESS_EVENTS and not self._may_fork:
            raise PermissionError(event)

    def _load(self, request: Message) -> Message:
        limits = {resource.RLIMIT_AS: MAX_MEMORY, resource.RLIMIT_FSIZE: MAX_FILE_SIZE,
                  resource.RLIMIT_CORE: 0}
        if request['sandboxed']:
            limits[resource.RLIMIT_NPROC] = MAX_PROCESSES
        for kind, limit in limits.items():
            hard = resource.getrlimit(kind)[1]
            limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
            resource.setrlimit(kind, (limit, limit))
        os.environ['OPENBLAS_NUM_THREADS'] = '1'
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.addaudithook(self._refuse_processes)
        warnings.simplefilter('ignore')
        mm_stubs.install()
        random.seed(0)
        self._lines = request['source'].split('\n')

        exercise = self._exercise = EXERCISES[request['exercise']]()
        exercise.program = Program(request['siblings'], request['top_level'], exercise.keeps_state)
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, MAX_LOAD_SECONDS)
            exercise.program.load(request['source'])
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {'status': 'error', 'line': getattr(error, 'lineno', 0),
                    'message': f'{type(error).__name__}: {getattr(error, "msg", error)}'}
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
        return {'status': 'ok', 'missing_modules': ', '.join(exercise.program.missing_modules),
                'functions': '\n'.join(mm_finder.list_names(exercise.program))}

    def _find(self, request: Message) -> Message:
        check = request['check']
        self._bindings[check] = self._exercise.find(check, request.get('function'))
        return {'bindings': [{'name': b.describe(), 'named': int(b.rank != mm_finder.UNRELATED)}
                             for b in self._bindings[check]]}

    def _call(self, request: Message) -> None:
        reply: Message = {'status': 'ok'}
        tracer = mm_tracer.Tracer(self._exercise) if request.get('trace') else None

        def finish() -> None:
            sys.settrace(None)
            for timer in TIMERS:
                signal.setitimer(timer, 0)
            if tracer is not None:
                reply.update(steps=tracer.steps, cut=int(tracer.is_cut))
            reply['output'] = mm_stubs.output.text.replace('\0', ' ')
            self._send(reply)

        def time_out(_signal: int, frame: Optional[types.FrameType]) -> None:
            sys.setrecursionlimit(sys.getrecursionlimit() + 100)
            reply.update(status='timeout', ended=1, line=find_line(traceback.walk_stack(frame)))
            finish()
            exit_at_once(REPLIED)

        # The limit is on processor time, so that a busy machine fails nobody. The other two timers
        # kill a call that is stuck in native code or is waiting.
        seconds = request['milliseconds'] / 1000 + (mm_tracer.MAX_SECONDS if tracer else 0)
        signal.signal(signal.SIGPROF, time_out)
        for timer, limit in zip(TIMERS, (seconds, seconds + 0.5, 5 * seconds + 2)):
            signal.setitimer(timer, limit)
        mm_stubs.output.text = ''
        try:
            sys.settrace(tracer.trace if tracer else None)
            binding = self._bindings[request['check']][request['binding']]
            self._exercise.call(binding, request, reply)
        except BaseException as error:
            sys.settrace(None)
            line = find_line(reversed(list(traceback.walk_tb(error.__traceback__))))
            traceback.clear_frames(error.__traceback__)
            reply.update(status='error', exception=type(error).__name__, line=line,
                         message=f'{type(error).__name__}: {str(error)[:200]}'.rstrip(': '))
        finish()

    def _serve_calls(self, request: Message) -> NoReturn:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            mm_stubs.redirect_streams()
            random.seed(request.get('seed', 0))
            while request['request'] == 'call':
                self._call(request)
                request = self._receive()
            self._send({})
            exit_at_once(REPLIED)
        finally:
            exit_at_once(1)

    def _fork(self, request: Message) -> None:
        gc.freeze()  # Otherwise the fork's collector would copy every page that it inspects.
        self._may_fork = True
        child = os.fork()
        self._may_fork = False
        if child == 0:
            self._serve_calls(request)

        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status in (-signal.SIGVTALRM, -signal.SIGALRM):
            self._send({'status': 'timeout', 'ended': 1})
        elif status != REPLIED:
            self._send({'status': 'error', 'ended': 1})

    def run(self) -> NoReturn:
        self._send({})
        while True:
            request = self._receive()
            if request['request'] == 'load':
                self._send(self._load(request))
            elif request['request'] == 'find':
                self._send(self._find(request))
            else:
                self._fork(request)


def serve() -> NoReturn:
    Server().run()
