# SPDX-License-Identifier: GPL-3.0-or-later
"""One small file of each kind that people bring, with the values that its reading must give."""

import csv
import os
import subprocess
from pathlib import Path

import pytest

KINDS = Path(__file__).parents[1] / 'fixtures/kinds'
ROWS = list(csv.DictReader((KINDS / 'expected.tsv').read_text().splitlines(), delimiter='\t'))


def run(*words):
    return subprocess.run([os.environ['MM_CLI'], *map(str, words)], capture_output=True, text=True,
                          env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}, timeout=60)


@pytest.mark.parametrize('row', ROWS, ids=lambda row: row['file'])
def test_each_kind_is_read_rightly(row):
    done = run(*row['command'].split(), KINDS / row['file'])
    printed = dict(line.split(': ', 1) for line in done.stdout.splitlines() if ': ' in line)
    printed['status'] = str(done.returncode)
    expected = {'status': '0', **dict(pair.split('=') for pair in row['expected'].split())}

    assert {key: printed.get(key) for key in expected} == expected, done.stderr


@pytest.mark.parametrize('name', ['ones-are-open.java', 'no-border.csv', 'inner-walls.txt'])
def test_a_doubtful_wall_comes_with_the_way_to_overrule_it(name):
    assert '--wall' in run('maze', 'solve', KINDS / name).stderr


def test_naming_the_walls_gets_past_an_unknown_symbol(tmp_path):
    path = tmp_path / 'maze.txt'
    path.write_text('#####\nS ? E\n#####\n')

    refused = run('maze', 'solve', path)
    assert refused.returncode == 2
    assert 'Line 2, column 3: “?”' in refused.stderr and '--wall' in refused.stderr
    assert 'moves: 4' in run('maze', 'solve', path, '--wall', '#').stdout


def test_a_computed_table_opens_only_as_written(tmp_path):
    path = tmp_path / 'maze.py'
    path.write_text('lab = [[1, 1, 1], [2, 0, 3], [1, 1, 1]]\nlab.reverse()\n')

    refused = run('maze', 'solve', path)
    assert refused.returncode == 2
    assert 'Line 2' in refused.stderr and '--as-written' in refused.stderr
    assert 'moves: 2' in run('maze', 'solve', path, '--as-written').stdout
