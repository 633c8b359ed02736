# SPDX-License-Identifier: GPL-3.0-or-later
"""mines hint, mines drill and mines review."""

import os
import subprocess

import pytest


def mines(*words, text=None, status=0):
    done = subprocess.run([os.environ['MM_CLI'], 'mines', *map(str, words)], input=text,
                          capture_output=True, text=True, timeout=120,
                          env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''})
    assert done.returncode == status, done.stderr
    return done


@pytest.mark.parametrize('position, answer', [
    ('5x2x2\nHHHHH\n11211\n', 'cell: 2,0\nis: safe\npattern: 1-2-1\nproof: 1,1 2,1 3,1\n'),
    ('3x1x2\n1HH\n', 'cell: 1,0\nis: mine\npattern: all-mines\nproof: 0,0\n'),
    ('4x1x1\nH1HH\n', 'cell: 3,0\nis: safe\npattern: mine-count\nproof: 1,0\n'),
    ('3x1x1\nH1H\n', 'cell: 0,0\nis: guess\npattern: none\nproof:\n'),
])
def test_hint_names_the_pattern(position, answer):
    assert mines('hint', '-', text=position).stdout == answer


def test_hint_refuses_an_impossible_position_and_a_board():
    assert 'standard input' in mines('hint', '-', text='3x1x1\n3HH\n', status=1).stderr
    assert mines('hint', '-', text='*..\n...\n', status=2).stdout == ''


@pytest.mark.parametrize('key', ['1-2-2-1', '1>2<1', 'chain'])
def test_hint_names_a_drills_pattern(key):
    drills = mines('drill', '--pattern', key, '--count', 3, '--seed', 5).stdout
    *positions, rest = drills.split('\n\n')
    assert (len(set(positions)), rest) == (3, '')
    assert drills.startswith(mines('drill', '--pattern', key, '--seed', 5).stdout)
    for position in positions:
        assert f'pattern: {key}\n' in mines('hint', '-', text=position).stdout


def test_drill_names_an_unknown_key():
    message = mines('drill', '--pattern', '9-9', status=2).stderr
    assert '“9-9”' in message and '1-2-1' in message
    assert '--pattern' in mines('drill', status=2).stderr


def test_review_refuses_a_board():
    assert 'not a replay' in mines('review', '-', text='*..\n...\n', status=2).stderr


def test_review_prints_a_line_for_each_finding():
    replay = ('RawVF_Version: Rev5\nWidth: 4\nHeight: 2\nMines: 1\nBoard:\n*000\n0000\nEvents:\n'
              '0.00 lc 4 1 (56 8)\n0.00 lr 4 1 (56 8)\n0.30 lc 1 1 (8 8)\n0.30 lr 1 1 (8 8)\n')
    assert mines('review', '-', text=replay).stdout == (
        'forced-guess time-ms=300 cell=0,0 risk=0.5 lowest-risk=0.5 result=lost\n')
