#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Scrolls a maze of 6,001 × 6,001 blocks. Arguments are seeds."""

import sys

from scrolling import measure_scrolling
from windows import CLI


def write_maze(user, seed):
    path = user.home / 'maze.txt'
    user.run(CLI, *'maze new --width 3000 --height 3000 --seed'.split(), seed, '-o', path)
    return path


if __name__ == '__main__':
    measure_scrolling('maze', write_maze, sys.argv[1:] or (1, 2), first_key='Right')
