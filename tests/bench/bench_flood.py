#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""The CPU time of a click that floods a board of ten mines, in turn with GNOME Mines.

Both programs get a window of one size, without animations, and a real click in its middle; ours
shows the whole board. The time runs from the press until the program rests. An argument sets the
number of rounds.
"""

import sys

from measuring import report, report_ratio
from windows import GNOME_MINES, LEFT_BUTTON, PROGRAM, Program, create_user, open_desktop

WIDTH, HEIGHT = 1000, 900
MINES = 10
ROUNDS = 5
QUIET_SECONDS = 0.3


def time_click(program):
    left, top, width, height = program.wait_until_shown()
    x, y = left + min(width, WIDTH) // 2, top + min(height, HEIGHT) // 2
    far_from_click = (x - 200, y - 200, 100, 100)
    program.screen.move_pointer(x, y)
    program.rest(QUIET_SECONDS)

    pixels, before = program.screen.read_pixels(*far_from_click), program.cpu_ms
    program.screen.click(LEFT_BUTTON)
    program.rest(QUIET_SECONDS)
    assert program.screen.read_pixels(*far_from_click) != pixels, 'the click did not flood'
    return program.cpu_ms - before


def time_ours(desktop, side, seed):
    with create_user(desktop, seed, mines_level='custom', mines_width=side, mines_height=side,
                     mines_count=MINES, window_width=WIDTH, window_height=HEIGHT) as user:
        user.set_gtk_settings(gtk_enable_animations='false')
        with Program(user, PROGRAM) as program:
            program.wait_until_shown()
            program.press_keys(*['ctrl+minus'] * 30)
            return time_click(program)


def time_gnome_mines(desktop, side):
    with create_user(desktop) as user:
        del user.env['GSETTINGS_SCHEMA_DIR']
        user.env.update(XDG_DATA_DIRS='/usr/share')
        for key, value in {'xsize': side, 'ysize': side, 'nmines': MINES, 'window-width': WIDTH,
                           'window-height': HEIGHT, 'use-animations': 'false'}.items():
            user.run('gsettings', 'set', 'org.gnome.Mines', key, value)
        with Program(user, GNOME_MINES) as program:
            program.wait_until_shown()
            desktop.call('org.gnome.Mines', '/org/gnome/Mines', 'org.gtk.Actions.Activate',
                         '(sava{sv})', 'custom-size', [], {})
            program.rest(QUIET_SECONDS)
            program.press_keys('alt+p')
            return time_click(program)


def main(rounds=ROUNDS):
    ours, peers = {100: [], 1000: []}, []
    with open_desktop(1400, 1000) as desktop:
        for seed in range(1, rounds + 1):
            for side, samples in ours.items():
                samples.append(time_ours(desktop, side, seed))
            if GNOME_MINES:
                peers.append(time_gnome_mines(desktop, 100))

    for side, samples in ours.items():
        report(f'flood-{side}-cpu-ms', samples)
    if peers:
        report('gnome-mines-flood-100-cpu-ms', peers)
        for side, samples in ours.items():
            report_ratio(f'flood-{side}-over-gnome-mines-100', samples, peers)


if __name__ == '__main__':
    main(*map(int, sys.argv[1:]))
