#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Scrolls a board of 1,000 × 1,000 whose first click has opened most of it. Arguments are seeds."""

import sys

from scrolling import measure_scrolling
from windows import CLI


def write_board(user, seed):
    return user.write('board.txt', user.run(
        CLI, *'mines new --width 1000 --height 1000 --mines 60000 --seed'.split(), seed))


if __name__ == '__main__':
    measure_scrolling('board', write_board, sys.argv[1:] or (1, 2, 3), first_key='space')
