# SPDX-License-Identifier: GPL-3.0-or-later
"""The commands that run pupils' programs. Each fixture's first line holds its expected marks."""

import csv
import doctest
import functools
import importlib.util
import os
import pathlib
import re
import shutil
import subprocess

import pytest

PUPILS = pathlib.Path(__file__).parent.parent / 'fixtures/pupils'
ENVIRONMENT = {**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}


def cli(*words, folder=PUPILS):
    return subprocess.run([os.environ['MM_CLI'], *map(str, words)], cwd=folder, env=ENVIRONMENT,
                          capture_output=True, encoding='utf-8', timeout=600)


@functools.cache
def sandbox_options():
    """The fixtures are the project's own, so they may run where there is no sandbox."""
    return ['--no-sandbox'] if '--no-sandbox' in cli('maze', 'run', 'maze/exam.py').stderr else []


def run(*words, **options):
    return cli(*words, *sandbox_options(), **options)


def read_keys(block):
    return dict(line.split(': ', 1) for line in block.splitlines())


@functools.cache
def mark_fixtures(game):
    """Returns the keys and the explanation of each file."""
    done = run(game, 'mark', game, '--timeout', '0.5')
    assert done.returncode == 1 and done.stdout.endswith('\n\n')
    explanations = re.split(r'\n(?=\S)', done.stderr)
    return {keys['file']: (keys, text) for keys, text in
            zip(map(read_keys, done.stdout.split('\n\n')), explanations)}


@pytest.mark.parametrize('name', sorted(str(p.relative_to(PUPILS)) for p in PUPILS.rglob('*.py')))
def test_a_fixture_gets_its_marks(name):
    keys, explanation = mark_fixtures(name.split('/')[0])[name]
    expected = (PUPILS / name).read_bytes().splitlines()[0].decode().split()[2:]
    assert list(keys.values())[2:-1] == expected, explanation
    out_of = len(expected) - (keys.get('total') == 'missing')
    assert keys['score'] == f'{expected.count("pass")}/{out_of}'


@pytest.mark.parametrize('name, words', [
    ('maze/english-bfs', 'neighbors(maze, pos) — Right'),
    ('maze/detour', 'makes detours'),
    ('maze/diagonals', 'Diagonals are counted'),
    ('maze/negative-index', 'wraps it round'),
    ('maze/far-edge', 'Line 13: if lab[a][b] != 1'),
    ('maze/square-only', 'right on square grids only'),
    ('maze/square-only', 'right on lab1 and lab2'),
    ('maze/swapped-start', 'Rows and columns are swapped'),
    ('maze/keeps-visited', '04\n      00\n    Call: voisines(0, 0, lab)\n    Expected: [(1, 0)]'),
    ('maze/keeps-visited', 'Visited cells are not skipped'),
    ('maze/prints-path', 'printed, but it is not returned'),
    ('maze/backward', 'The list is backward'),
    ('maze/no-pop', 'is a “pop” missing'),
    ('maze/no-stepping-back', 'step back from a dead end'),
    ('maze/syntax-error', 'does not compile. Line 5: SyntaxError'),
    ('mines/rows-first', 'stored rows first'),
    ('mines/shared-cell', 'one and the same dictionary'),
    ('mines/own-neighbour', 'its own neighbour'),
    ('mines/endless-flood', 'never stops'),
    ('mines/short-flood', 'stops too soon'),
    ('mines/long-flood', 'goes too far'),
    ('mines/bot-plays-mines', 'knows to be a mine'),
    ('mines/bot-forgets-count', 'which the numbers do not prove'),
])
def test_the_explanation_names_the_cause(name, words):
    assert words in mark_fixtures(name.split('/')[0])[name + '.py'][1]


def test_a_full_score_has_status_0():
    done = run('maze', 'mark', 'exam.py', folder=PUPILS / 'maze')
    assert (done.returncode, done.stdout) == (0, 'file: exam.py\nexercise: maze\nstart: pass\n'
                                              'neighbours: pass\nsolution: pass\nscore: 3/3\n\n')


def test_the_user_overrules_the_choice_of_a_function():
    done = run('maze', 'mark', 'maze/exam.py', '--function', 'solution=depart',
               '--function', 'start=absent')
    assert 'start: missing\nneighbours: pass\nsolution: fail' in done.stdout


def test_names_stay_text_in_the_table_and_the_feedback(tmp_path):
    for pupil, name in [('=SUM(A1) <b>&_12_assignsubmission_file_', 'exam'), ('Zoé', 'backward')]:
        (tmp_path / 'class' / pupil).mkdir(parents=True)
        shutil.copy(PUPILS / f'maze/{name}.py', tmp_path / 'class' / pupil / 'a\x1b[31m.py')
    (tmp_path / 'class/Zoé/._a.py').write_bytes(b'\0\5')

    done = run('maze', 'mark', 'class', '-o', 'marks.csv', folder=tmp_path)
    assert '\x1b' not in done.stdout + done.stderr
    rows = list(csv.DictReader((tmp_path / 'marks.csv').read_text('utf-8-sig').splitlines()))
    assert [(row['pupil'], row['solution'], row['score']) for row in rows] == \
        [("'=SUM(A1) <b>&", 'pass', '3'), ('Zoé', 'fail', '2')]

    run('maze', 'mark', 'class', '-o', 'marks.pdf', folder=tmp_path)
    pages = subprocess.check_output(['pdftotext', tmp_path / 'marks.pdf', '-']).decode().split('\f')
    assert [page.split('\n')[0] for page in pages] == ['=SUM(A1) <b>&', 'Zoé', '']
    assert 'The list is backward' in pages[1].replace('\n', ' ')


def test_a_helper_module_gets_no_page_of_feedback(tmp_path):
    for pupil in 'Ada', 'Bob':
        (tmp_path / 'class' / pupil).mkdir(parents=True)
        (tmp_path / 'class' / pupil / 'colours.py').write_text('WALL = "black"\n')
    shutil.copy(PUPILS / 'maze/exam.py', tmp_path / 'class/Ada')

    run('maze', 'mark', 'class', '-o', 'marks.pdf', folder=tmp_path)
    pages = subprocess.check_output(['pdftotext', tmp_path / 'marks.pdf', '-']).decode().split('\f')
    assert [page.split('\n')[0] for page in pages] == ['Ada (exam.py)', 'Bob', '']


@pytest.mark.parametrize('words, message', [
    (('maze', 'mark', 'absent'), 'absent: No such file'),
    (('maze', 'mark', '../paths'), 'no Python file'),
    (('maze', 'mark', 'maze', '-o', 'a.txt'), 'must end in .csv or .pdf'),
    (('maze', 'mark', 'maze', '--timeout', 'nan'), 'from 0.05 to 600'),
    (('maze', 'mark', 'maze', '--function', 'flood=f'), 'one of: start, neighbours, solution'),
    (('maze', 'run', 'maze/keeps-visited.py'), 'stands for solution(lab)'),
    (('mines', 'autoplay', '--level', 'beginner', '--player', 'mines/lab.py'), 'MinesweeperAI'),
    (('maze', 'starter', '-o', 'maze/exam.py'), 'The file exists'),
])
def test_bad_input_is_refused(words, message):
    done = cli(*words) if 'starter' in words else run(*words)
    assert done.returncode == 2 and message in done.stderr


def test_run_prints_the_keys_of_check_and_then_the_path(tmp_path):
    (tmp_path / 'maze.txt').write_text('1111\n2001\n1131\n')
    done = run('maze', 'run', 'maze/tk-window.py', tmp_path / 'maze.txt', '--trace')
    assert done.stdout.startswith('valid: yes\nmoves: 3\nshortest: 3\nrepeats: 0\n'
                                  'path: [(1, 0), (1, 1), (1, 2), (2, 2)]\ntrace: ')
    cells = re.findall(r'cell (\(\d, \d\))', done.stdout)
    assert list(dict.fromkeys(cells)) == ['(1, 0)', '(1, 1)', '(1, 2)', '(2, 2)']

    done = run('maze', 'run', 'maze/backward.py', tmp_path / 'maze.txt')
    assert done.returncode == 1 and 'reason: not-at-start' in done.stdout


def test_a_bot_plays_the_solvers_boards():
    board = 'mines autoplay --width 5 --height 4 --mines 3 --games 20 --seed 4'.split()
    bot = read_keys(run(*board, '--player', 'mines/bot.py').stdout)
    assert bot['solver-wins'] == read_keys(cli(*board).stdout)['wins']
    assert bot['faults'] == '0' and int(bot['wins']) > 10
    assert read_keys(run(*board, '--player', 'mines/bot.py', '--jobs', 1).stdout) == bot
    assert read_keys(run(*board, '--player', 'mines/bot-eight-by-eight.py').stdout)['faults'] != '0'


def load(path):
    specification = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    return module


@pytest.mark.parametrize('words, answer', [
    (['maze'], 'maze/exam.py'),
    (['mines'], 'mines/lab.py'),
    (['mines', '--exercise', 'minesweeper-ai'], 'mines/bot.py'),
])
def test_a_starter_fails_only_for_what_is_still_to_write(tmp_path, words, answer):
    starter = tmp_path / 'starter.py'
    assert cli(words[0], 'starter', *words[1:], '-o', starter).returncode == 0
    output = subprocess.check_output(['/usr/bin/python3', starter], encoding='utf-8')
    assert 'NotImplementedError' in output and 'SyntaxError' not in output
    assert 'still to be written' in run(words[0], 'mark', starter).stderr

    # With a right answer in their place, every example holds.
    module = load(starter)
    tests = doctest.DocTestFinder().find(module, globs=vars(module))
    source = (PUPILS / answer).read_text()
    functions = re.sub(r'(?s)lab2 = .*?\]\]|print\(solution.*|import interface.*', '', source)
    exec(functions, vars(module))
    runner = doctest.DocTestRunner()
    for test in tests:
        test.globs = dict(vars(module))
        runner.run(test)
    assert runner.tries > 3 and runner.failures == 0
