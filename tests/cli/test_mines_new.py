# SPDX-License-Identifier: GPL-3.0-or-later
"""`mines new`: its output, its seeds and its refusals."""

import hashlib
import os
import subprocess

import pytest

from harness.paths import CLI


def new(options):
    return subprocess.run([CLI, 'mines', 'new', *options.split()], capture_output=True, text=True,
                          env={**os.environ, 'LC_ALL': 'C.UTF-8'})


def boards(options):
    result = new(options)
    assert (result.returncode, result.stderr) == (0, '')
    *texts, rest = result.stdout.split('\n\n')
    assert rest == ''
    return [text.split('\n') for text in texts]


def test_leading_zeros_change_no_number():
    assert (boards('--width 010 --height 09 --mines 020 --count 011 --jobs 08 --seed 010')
            == boards('--width 10 --height 9 --mines 20 --count 11 --seed 10'))


def test_boards_have_the_size_and_the_start():
    dealt = boards('--width 7 --height 5 --mines 9 --start 6,1 --count 20 --seed 1')
    assert len({tuple(rows) for rows in dealt}) == 20
    for rows in dealt:
        assert [len(row) for row in rows] == [7] * 5
        assert sorted(''.join(rows)) == sorted('*' * 9 + '.' * 25 + 'o')
        assert [row[5:] for row in rows[:3]] == ['..', '.o', '..']


def test_the_safe_rule_spares_only_the_start():
    dealt = boards('--level expert --rule safe --start 0,0 --count 30 --seed 1')
    assert {rows[0][:2] for rows in dealt} == {'o.', 'o*'}


def test_without_a_seed_boards_differ():
    assert boards('--level expert') != boards('--level expert')


def test_more_boards_extend_the_same_series():
    options = '--width 600 --height 600 --mines 9000 --seed 3'
    assert boards(f'{options} --count 5 --jobs 1')[:3] == boards(f'{options} --count 3 --jobs 3')


@pytest.mark.parametrize('jobs', [1, 3])
@pytest.mark.parametrize('options, digest', [
    ('--level expert --rule safe', '395528a14a74'),
    ('--level expert --rule opening', 'a954b5631137'),
    ('--level expert --rule no-guess', '1263a8e266ad'),
    ('--level expert --grade easy', '93793b8f7487'),
    ('--level intermediate --grade medium', 'c74bf7cbdeb9'),
    ('--level intermediate --grade hard', '5ea834c3a7f7'),
    ('--width 30 --height 16 --mines 200 --rule no-guess', '567f90843fad'),
    ('--width 30 --height 16 --mines 300 --rule no-guess', '4ed476058410'),
    ('--width 100 --height 100 --mines 2000 --rule no-guess', '98ddd71b4768'),
])
def test_a_seed_gives_the_same_boards_for_ever(options, digest, jobs):
    output = new(f'{options} --seed 7 --count 4 --jobs {jobs}').stdout
    assert hashlib.sha256(output.encode()).hexdigest().startswith(digest)


def test_no_guessing_board_is_dealt_instead():
    result = new('--width 2 --height 2 --mines 1 --rule no-guess')
    assert (result.returncode, result.stdout) == (1, '')
    assert 'No board that needs no guessing was found' in result.stderr


@pytest.mark.parametrize('options, cause', [
    ('', 'either --level'),
    ('--width 9 --height 9', 'either --level'),
    ('--level expert --mines 5', 'either --level'),
    ('--level huge', 'beginner, intermediate, expert'),
    ('--width 1001 --height 9 --mines 1', '--width takes a number from 2 to 1000'),
    ('--width 9 --height 1 --mines 1', '--height takes a number from 2 to 1000'),
    ('--width 9 --height 9 --mines 81', '--mines takes a number from 0 to 80'),
    ('--level expert --rule given', 'safe, opening, no-guess.'),
    ('--level expert --grade fiendish', 'easy, medium, hard'),
    ('--level expert --rule safe --grade easy', 'only with --rule no-guess'),
    ('--level expert --start 30,0', 'from 0,0 to 29,15'),
    ('--level expert --start 3', '--start takes two'),
    ('--level expert --count 0', '--count takes'),
    ('--level expert --count 2a', '--count takes'),
    ('--level expert --count=', '--count takes'),
    ('--level expert --count 99999999999999999999', '--count takes'),
    ('--level expert --jobs 0', '--jobs takes'),
    ('--level expert --seed x', '--seed takes'),
])
def test_bad_usage_names_the_cause(options, cause):
    result = new(options)
    assert (result.returncode, result.stdout) == (2, '')
    assert cause in result.stderr
