# SPDX-License-Identifier: GPL-3.0-or-later
"""`mines daily` and `maze daily`."""

import datetime
import hashlib
import os
import subprocess

import pytest

WEEK = [f'2027-01-{day:02}' for day in range(4, 11)]


def run(*words, status=0, **environment):
    done = subprocess.run([os.environ['MM_CLI'], *words], capture_output=True, encoding='utf-8',
                          env={**os.environ, 'LC_ALL': 'C.UTF-8', **environment})
    assert done.returncode == status, done.stderr
    return done.stdout if status == 0 else done.stderr


@pytest.mark.parametrize('game, digest',
                         [('mines', '81536c7e6459db5e'), ('maze', '6d679044d2efde92')])
def test_a_week_never_changes_and_grows_from_monday_to_sunday(game, digest):
    puzzles = [run(game, 'daily', '--date', date) for date in WEEK]
    assert all(len(before) < len(after) for before, after in zip(puzzles, puzzles[1:]))
    assert hashlib.sha256(''.join(puzzles).encode()).hexdigest()[:16] == digest


def test_sunday_is_a_hard_board_that_needs_no_guess():
    assert run('mines', 'daily', '--date', '2027-01-10') == run(
        'mines', 'new', '--level', 'expert', '--grade', 'hard', '--seed', '20270110')


@pytest.mark.parametrize('zone, hours', [('EAST-14', 14), ('WEST12', -12)])
def test_today_is_the_local_date(zone, hours):
    def today():
        return str(datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=hours))).date())

    before = today()
    maze = run('maze', 'daily', TZ=zone)
    assert maze in [run('maze', 'daily', '--date', date) for date in {before, today()}]


@pytest.mark.parametrize('date', ['0001-01-01', '2028-02-29', '9999-12-31'])
def test_any_day_has_a_board(date):
    assert run('mines', 'daily', '--date', date).count('o') == 1


@pytest.mark.parametrize('game', ['mines', 'maze'])
@pytest.mark.parametrize('date', ['2027-02-29', '2027-13-01', '0000-01-01', '2027-1-4', 'demain',
                                  '2027-01-04x', '４'])
def test_a_wrong_date_is_named(game, date):
    assert f'“{date}”' in run(game, 'daily', '--date', date, status=2)
