#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Elapsed time to mark a class of thirty files for each exercise with two jobs.

Each run draws another class from the fixtures. It fails if an exercise's median is over 15 s.
"""

import itertools
import os
import pathlib
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

from measuring import report

PUPILS = pathlib.Path(__file__).parent.parent / 'fixtures/pupils'
CLASSES = {'maze': 'maze/*.py', 'minesweeper': 'mines/[!b]*.py', 'minesweeper-ai': 'mines/bot*.py'}
N_FILES = 30
RUNS = 3
TARGET_SECONDS = 15


def measure(pattern, seed):
    """The fixtures are shuffled and taken in turn, without those that never end."""
    files = [path for path in sorted(PUPILS.glob(pattern))
             if b'timeout' not in path.read_bytes().splitlines()[0]]
    random.Random(seed).shuffle(files)
    with tempfile.TemporaryDirectory() as folder:
        for number, path in zip(range(N_FILES), itertools.cycle(files)):
            shutil.copy(path, f'{folder}/pupil{number}.py')
        start = time.monotonic()
        done = subprocess.run([os.environ['MM_CLI'], pattern.split('/')[0], 'mark', folder,
                               '--jobs', '2'], capture_output=True, encoding='utf-8')
        if done.stdout.count('score: ') != N_FILES:
            sys.exit(done.stderr)
        return time.monotonic() - start


def main():
    results = {exercise: [] for exercise in CLASSES}
    for seed in range(1, RUNS + 1):
        for exercise, pattern in CLASSES.items():
            results[exercise].append(measure(pattern, seed))

    for exercise, seconds in results.items():
        report(f'{exercise}-seconds', seconds)
    sys.exit(max(map(statistics.median, results.values())) > TARGET_SECONDS)


if __name__ == '__main__':
    main()
