#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Counts the frames and the CPU time of a window that is left alone, in each game: before the first
move, while the clock runs and while it is paused."""

import time
from collections import defaultdict

from measuring import report
from windows import PROGRAM, Program, create_user, open_desktop

SEEDS = (1, 2, 3)
SECONDS = 2
SAVING_SECONDS = 1.2  # A game is saved a second after it changes.
FIRST_MOVES = {'mines': ['space'], 'maze': ['Right', 'Down']}


def measure_idling(program):
    """Returns the frames and the CPU time of one second."""
    time.sleep(SAVING_SECONDS)
    program.screen.forget_drawing()
    frames, before, end = 0, program.cpu_ms, time.monotonic() + SECONDS
    while (left := end - time.monotonic()) > 0:
        frames += program.screen.wait_for_drawing(left) > 0
    return frames / SECONDS, (program.cpu_ms - before) / SECONDS


def main():
    samples = defaultdict(list)
    with open_desktop(1400, 1000) as desktop:
        for seed in SEEDS:
            for game, move in FIRST_MOVES.items():
                with (create_user(desktop, seed, mines_level='expert') as user,
                      Program(user, PROGRAM, '--game', game) as program):
                    program.wait_until_shown()
                    for state, keys in (('ready', ['Shift_L']), ('playing', move),
                                        ('paused', ['p'])):
                        program.press_keys(*keys)
                        frames, cpu_ms = measure_idling(program)
                        samples[f'idle-{game}-{state}-frames-per-s'].append(frames)
                        samples[f'idle-{game}-{state}-cpu-ms-per-s'].append(cpu_ms)

    for name, values in samples.items():
        report(name, values)


if __name__ == '__main__':
    main()
