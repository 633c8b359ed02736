#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times the launch of an Expert game, in turn with an empty GTK window and GNOME Mines.

The middle of the screen is read whenever anything is drawn. A launch ends with the first frame in
which it shows what it shows once the program rests: the board, or the empty window's background.
The CPU time until the program rests would reveal any work that was put off until after that frame.
It includes GTK's animations of the hidden scrollbars, which draw nothing.
An argument sets the number of rounds.
"""

import sys
from collections import namedtuple

from measuring import report, report_ratio
from windows import EMPTY_WINDOW, GNOME_MINES, PROGRAM, Program, create_user, open_desktop

WIDTH, HEIGHT = 1920, 1080
MIDDLE = (WIDTH // 2 - 100, HEIGHT // 2 - 50, 200, 100)
ROUNDS = 21

Launch = namedtuple('Launch', 'ms cpu_ms cpu_until_rest_ms memory_mb')


def time_launch(desktop, command, seed):
    with create_user(desktop, seed, mines_level='expert') as user:
        bare_desktop = desktop.screen.read_pixels(*MIDDLE)
        first_shown = {}
        pixels = bare_desktop
        with Program(user, *command) as program:
            while pixels == bare_desktop:
                for _ in program.watch(0.3):
                    pixels = desktop.screen.read_pixels(*MIDDLE)
                    first_shown.setdefault(pixels, (program.elapsed_ms, program.cpu_ms))
            return Launch(*first_shown[pixels], program.cpu_ms, program.memory_mb)


def main(rounds=ROUNDS):
    commands = {'empty': [EMPTY_WINDOW], 'ours': [PROGRAM]}
    if GNOME_MINES:
        commands['gnome-mines'] = [GNOME_MINES, '--big']

    with open_desktop(WIDTH, HEIGHT) as desktop:
        # A pointer over the board would light up a cell in a later frame.
        desktop.screen.move_pointer(0, 0)
        # The first round only fills the caches of files and fonts.
        launches = [{name: time_launch(desktop, command, seed)
                     for name, command in commands.items()} for seed in range(rounds + 1)][1:]

    for field in Launch._fields:
        figure = field.replace('_', '-')
        samples = {name: [getattr(row[name], field) for row in launches] for name in commands}
        for name in commands:
            report(f'launch-{name}-{figure}', samples[name])
            if name != 'empty':
                report_ratio(f'launch-{name}-{figure}-over-empty', samples[name], samples['empty'])


if __name__ == '__main__':
    main(*map(int, sys.argv[1:]))
