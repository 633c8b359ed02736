#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times every click of some games of Expert, with animations on, in the window's usual size.

A press sinks a cell or plants a flag, and a release opens the cell. Each is timed from the moment
it is sent to the X server until the cell's pixels on the screen have changed. The next one is sent
when the animation has ended. The player knows the layout and works along the edge of the open area,
flags some of the mines there, and loses the last game on purpose. Arguments are seeds.
"""

import itertools
import math
import statistics
import sys
from collections import defaultdict

from measuring import report
from windows import CLI, LEFT_BUTTON, PROGRAM, RIGHT_BUTTON, Program, create_user, open_desktop

COLUMNS, ROWS = 30, 16
SEEDS = (1, 2, 3)
CLICKS_BEFORE_LOSING = 40
CLICKS_PER_FLAG = 8
FRAME_MS = 1000 / 60

# GTK runs one empty frame after the last that it drew, and holds back the next until that one is
# over. A player's click lasts longer than these two frames.
QUIET_SECONDS = 0.04


def list_neighbors(cell):
    return {(cell[0] + dx, cell[1] + dy) for dx, dy in itertools.product((-1, 0, 1), repeat=2)
            if 0 <= cell[0] + dx < COLUMNS and 0 <= cell[1] + dy < ROWS} - {cell}


def plan_clicks(layout, loses):
    """Yields the cell and the button of each click."""
    symbols = {(x, y): symbol for y, row in enumerate(layout.split())
               for x, symbol in enumerate(row)}
    mines = {cell for cell in symbols if symbols[cell] == '*'}
    covered, edge = set(symbols), set()
    last = next(cell for cell in symbols if symbols[cell] == 'o')

    def reveal(cell):
        covered.remove(cell)
        edge.update(list_neighbors(cell))
        if not list_neighbors(cell) & mines:
            for neighbor in list_neighbors(cell):
                if neighbor in covered:
                    reveal(neighbor)

    def find_nearest(cells):
        return min(sorted(cells & edge or cells), key=lambda cell: math.dist(cell, last))

    for count in itertools.count(1):
        if not covered - mines:
            return
        if loses and count > CLICKS_BEFORE_LOSING:
            yield find_nearest(covered & mines), LEFT_BUTTON
            return
        if count % CLICKS_PER_FLAG == 0:
            last = find_nearest(covered & mines)
            covered.remove(last)
            yield last, RIGHT_BUTTON
        else:
            last = find_nearest(covered - mines)
            reveal(last)
            yield last, LEFT_BUTTON


def locate_board(program, window):
    """Returns the corner of a covered board on the screen. It is the only blue area that large."""
    left, top, width, height = window

    def find_first_blue(*line):
        pixels = program.screen.read_pixels(*line)
        is_blue = bytes(blue > red + 40 for blue, red in zip(pixels[0::4], pixels[2::4]))
        return is_blue.index(bytes([True]) * int(4 * program.cell_size))

    return (left + find_first_blue(left, top + height // 2, width, 1),
            top + find_first_blue(left + width // 4, top, 1, height))


def time_button(program, area, button, is_down):
    """Returns the elapsed time and the CPU time until the area shows the button's effect."""
    program.rest(QUIET_SECONDS)
    pixels = program.screen.read_pixels(*area)
    cpu_ms, elapsed_ms = program.cpu_ms, program.elapsed_ms
    program.screen.set_button(button, is_down)
    program.wait_for_change(area, pixels)
    return program.elapsed_ms - elapsed_ms, program.cpu_ms - cpu_ms


def play(desktop, seed, loses):
    """Returns a game's samples, by the name of the figure."""
    samples = defaultdict(list)
    with create_user(desktop, seed) as user:
        layout = user.run(CLI, *'mines new --level expert --rule no-guess --seed'.split(), seed)
        with Program(user, PROGRAM, user.write('expert.txt', layout)) as program:
            left, top = locate_board(program, program.wait_until_shown())
            size = int(program.cell_size)
            for (column, row), button in plan_clicks(layout, loses):
                x, y = left + column * size, top + row * size
                area = (x + size // 4, y + size // 4, size // 2, size // 2)
                program.screen.move_pointer(x + size // 2, y + size // 2)
                times = {'press': time_button(program, area, button, True)}
                if button == LEFT_BUTTON:
                    times['release'] = time_button(program, area, button, False)
                else:
                    program.screen.set_button(button, False)
                for event, (elapsed_ms, cpu_ms) in times.items():
                    samples[f'{event}-to-frame-ms'].append(elapsed_ms)
                    samples[f'{event}-to-frame-cpu-ms'].append(cpu_ms)
    return samples


def get_99th_centile(samples):
    return statistics.quantiles(samples, n=100, method='inclusive')[-1]


def main(seeds):
    with open_desktop(1400, 1000) as desktop:
        games = [play(desktop, seed, loses=seed == seeds[-1]) for seed in seeds]

    for name in games[0]:
        every_click = sum((game[name] for game in games), [])
        report(name, every_click)
        report(f'{name}-99th-centile', [get_99th_centile(every_click)])
        report(f'{name}-percent-within-a-frame',
               [100 * statistics.mean(ms <= FRAME_MS for ms in every_click)])
        report(f'{name}-99th-centile-by-game', [get_99th_centile(game[name]) for game in games])


if __name__ == '__main__':
    main(sys.argv[1:] or SEEDS)
