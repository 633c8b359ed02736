# SPDX-License-Identifier: GPL-3.0-or-later
"""mines analyze and mines autoplay."""

import os
import subprocess
from pathlib import Path

import pytest

POSITIONS = Path(__file__).parents[1] / 'fixtures/positions'
SAFE = '3x2x2\n121\nHHH\n'
SAFE_ANSWER = 'best: 1,1\nreason: certainly safe\nprobabilities:\n- - -\n1 0 1\n\n'


def mines(*words, text=None, status=0):
    done = subprocess.run([os.environ['MM_CLI'], 'mines', *map(str, words)], input=text,
                          capture_output=True, text=True, timeout=120)
    assert done.returncode == status, done.stderr
    return done


def autoplay(*words):
    lines = mines('autoplay', *words).stdout.splitlines()
    return dict(line.split(': ') for line in lines)


def test_analyze_prints_twelve_digits_and_skips_flags():
    lines = mines('analyze', POSITIONS / 'coin-toss.mine').stdout.splitlines()
    assert lines[1:3] == ['reason: unavoidable guess', 'probabilities:']
    assert lines[3].split() == ['0.5', '0.5', '-'] + ['0.111111111111'] * 6


@pytest.mark.parametrize('line_end', ['\n', '\r\n', '\r'])
def test_analyze_answers_through_a_pipe(line_end):
    with subprocess.Popen(['timeout', '60', os.environ['MM_CLI'], 'mines', 'analyze', '-'],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(3):
            process.stdin.write(SAFE.replace('\n', line_end).encode())
            process.stdin.flush()
            assert process.stdout.read(len(SAFE_ANSWER)).decode() == SAFE_ANSWER
        process.stdin.close()
        assert process.wait() == 0


def test_analyze_names_the_impossible_position():
    done = mines('analyze', '-', text=SAFE + '2x2x1\n3H\nHH\n', status=1)
    assert done.stdout == SAFE_ANSWER
    assert 'Line 4' in done.stderr and 'impossible' in done.stderr


def test_analyze_says_when_it_only_estimates():
    rows = ['H' * 121, 'H1' * 60 + 'H'] * 60 + ['H' * 121]
    done = mines('analyze', '-', text='\n'.join(['121x121x1000', *rows]))
    assert 'partial' in done.stdout.splitlines()[1]


def lattice(side, number, mine_count):
    """Numbers that each stand among eight covered cells, which is past the work budget."""
    rows = ['H' * side, f'H{number}' * (side // 2) + 'H'] * (side // 2) + ['H' * side]
    return '\n'.join([f'{side}x{side}x{mine_count}', *rows])


@pytest.mark.parametrize('mine_count', [10, 191, 500])
def test_analyze_refuses_a_mine_count_that_a_tangle_cannot_hold(mine_count):
    done = mines('analyze', '-', text=lattice(31, 3, mine_count), status=1)
    assert done.stdout == '' and 'impossible' in done.stderr


@pytest.mark.parametrize('mine_count', [225, 248, 330])
def test_estimates_add_up_to_the_mine_count(mine_count):
    lines = mines('analyze', '-', text=lattice(31, 3, mine_count)).stdout.splitlines()
    risks = [float(word) for line in lines[3:] for word in line.split() if word != '-']
    assert 'partial' in lines[1]
    assert sum(risks) == pytest.approx(mine_count, abs=1e-4)
    assert 0 < min(risks) and max(risks) < 1


@pytest.mark.parametrize('text', ['', 'hello\n', '3x3x1\nHHH\n', '1001x1x1\nH\n'])
def test_analyze_refuses_unreadable_input(text):
    done = mines('analyze', '-', text=text, status=2)
    assert done.stdout == '' and 'standard input' in done.stderr


def test_autoplay_does_not_depend_on_jobs():
    options = '--level', 'beginner', '--rule', 'safe', '--games', 200, '--seed', 5
    one, three = autoplay(*options, '--jobs', 1), autoplay(*options, '--jobs', 3)
    assert list(one)[:5] == ['games', 'wins', 'win-rate', 'ci95', 'cpu-ms-per-game']
    assert one['wins'] == three['wins']
    assert float(one['win-rate']) == int(one['wins']) / 2


def test_autoplay_stays_in_doubt_when_every_game_is_won():
    figures = autoplay('--width', 2, '--height', 2, '--mines', 3, '--rule', 'safe', '--games', 100)
    # The 95% Wilson interval for 100 of 100 begins at 96.301%.
    assert (figures['wins'], figures['ci95']) == ('100', '3.699')


def test_autoplay_needs_a_game():
    done = mines('autoplay', '--level', 'expert', '--rule', 'safe', '--games', 0, status=2)
    assert '--games' in done.stderr


@pytest.mark.parametrize('guesses', ['forgiven', 'strict'])
def test_autoplay_wins_every_game_whose_guesses_are_forgiven(guesses):
    options = '--level', 'expert', '--rule', 'safe', '--games', 20, '--seed', 5
    assert int(autoplay(*options, '--guesses', 'normal')['wins']) < 20
    assert autoplay(*options, '--guesses', guesses)['wins'] == '20'


def test_autoplay_lists_the_guessing_rules():
    done = mines('autoplay', '--level', 'expert', '--guesses', 'kind', status=2)
    assert all(word in done.stderr for word in ['--guesses', 'forgiven', 'strict'])
