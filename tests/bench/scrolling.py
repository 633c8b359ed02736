# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures scrolling at every zoom, beside a window that draws a plain fill.

Both windows are 1920 × 1080 and stand side by side. At each zoom, a sample is the mean CPU time of
a series of turns of the wheel in one window, and then in the other. A turn counts until its window
rests, and the mean includes the turns that paint new chunks.
"""

import statistics
import time
from collections import defaultdict

from measuring import report, report_ratio
from windows import (EMPTY_WINDOW, PROGRAM, WHEEL_DOWN, WHEEL_UP, Program, create_user,
                     open_desktop)

WIDTH, HEIGHT = 1920, 1080
TURNS = 10
QUIET_SECONDS = 0.02
BOUNCE_SECONDS = 0.2  # GTK lets the wheel overshoot an end, and then takes that back.
MORE_THAN_ALL_ZOOMS = 30


class Scroller:
    """Places a program's window at `left`, and turns the wheel over it."""

    def __init__(self, program, left):
        self.program = program
        self._middle = (left + WIDTH // 2, HEIGHT // 2)
        self._direction = WHEEL_DOWN
        window = program.window
        program.desktop.xdotool('windowmove', window, left, 0, 'windowsize', window, WIDTH, HEIGHT)
        program.rest(0.3)

    def _turn(self):
        """Returns the CPU time of one turn. At an end of the grid it turns the other way."""
        screen = self.program.screen
        for _ in range(2):
            before = self.program.cpu_ms
            screen.click(self._direction)
            if self.program.rest(QUIET_SECONDS) > WIDTH * HEIGHT / 4:
                return self.program.cpu_ms - before
            self._direction = WHEEL_UP if self._direction == WHEEL_DOWN else WHEEL_DOWN
            time.sleep(BOUNCE_SECONDS)
            self.program.rest()
        raise AssertionError('the window does not scroll')

    def time_turns(self):
        # The pointer makes the scrollbars fade in, which takes many frames that do not scroll.
        self.program.screen.move_pointer(*self._middle)
        self.program.rest(0.05)
        return [self._turn() for _ in range(TURNS)]


def zoom_in_by_steps(program):
    """Yields the size of the cells at each zoom above that at which the whole grid shows."""
    program.press_keys(*['ctrl+minus'] * MORE_THAN_ALL_ZOOMS, quiet_seconds=0.3)
    while True:
        before = program.cell_size
        program.press_keys('ctrl+plus', quiet_seconds=0.05)
        if program.cell_size == before:
            return
        yield program.cell_size


def measure_scrolling(name, write_file, seeds, first_key):
    """Opens the file that `write_file(user, seed)` returns, for each seed, and presses a key."""
    ours, fills, worst_turns = defaultdict(list), defaultdict(list), []
    with (open_desktop(2 * WIDTH, HEIGHT) as desktop, create_user(desktop) as peer_user,
          Program(peer_user, EMPTY_WINDOW, '--fill') as peer):
        fill = Scroller(peer, WIDTH)
        for seed in seeds:
            with (create_user(desktop, seed) as user,
                  Program(user, PROGRAM, write_file(user, seed)) as program):
                grid = Scroller(program, 0)
                # The game is saved a second after the move.
                program.press_keys(first_key, quiet_seconds=0.5)
                program.rest(0.8)
                every_turn = []
                for size in zoom_in_by_steps(program):
                    turns = grid.time_turns()
                    every_turn += turns
                    ours[size].append(statistics.mean(turns))
                    fills[size].append(statistics.mean(fill.time_turns()))
                worst_turns.append(max(every_turn))

    report('scroll-plain-fill-cpu-ms', sum(fills.values(), []))
    report(f'scroll-{name}-cpu-ms', sum(ours.values(), []))
    report(f'scroll-{name}-worst-turn-cpu-ms', worst_turns)
    for size in ours:
        report_ratio(f'scroll-{name}-{size:.3g}-px-over-fill', ours[size], fills[size])
