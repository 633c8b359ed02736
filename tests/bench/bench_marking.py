#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Marks a class of thirty files for each exercise with two jobs. The target is 15 s a class."""

import itertools
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import time

PUPILS = pathlib.Path(__file__).parent.parent / 'fixtures/pupils'
CLASSES = {'maze': 'maze/*.py', 'minesweeper': 'mines/[!b]*.py', 'minesweeper-ai': 'mines/bot*.py'}
N_FILES = 30
TARGET_SECONDS = 15


def measure(pattern):
    """The fixtures are taken in turn, right and wrong, without those that never end."""
    files = [path for path in sorted(PUPILS.glob(pattern))
             if b'timeout' not in path.read_bytes().splitlines()[0]]
    with tempfile.TemporaryDirectory() as folder:
        for number, path in zip(range(N_FILES), itertools.cycle(files)):
            shutil.copy(path, f'{folder}/pupil{number}.py')
        start = time.monotonic()
        done = subprocess.run([os.environ['MM_CLI'], pattern.split('/')[0], 'mark', folder,
                               '--jobs', '2'], capture_output=True, encoding='utf-8')
        if done.stdout.count('score: ') != N_FILES:
            sys.exit(done.stderr)
        return time.monotonic() - start


results = {exercise: measure(pattern) for exercise, pattern in CLASSES.items()}
for exercise, seconds in results.items():
    print(f'{exercise}: {N_FILES} files in {seconds:.1f} s')
sys.exit(max(results.values()) > TARGET_SECONDS)
