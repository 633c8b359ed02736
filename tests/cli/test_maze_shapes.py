# SPDX-License-Identifier: GPL-3.0-or-later
"""Mazes of other shapes, their JSON files, and books."""

import json
import os
import subprocess

import pytest

EXAMPLE = {'format': 'mines-and-mazes-graph', 'version': 1, 'shape': 'hex',
           'rooms': [[0.0, 0.0], [1.0, 0.0], [0.5, 0.866]], 'doors': [[0, 1], [1, 2]],
           'start': 0, 'exit': 2}


def cli(line, *more, text='', status=0):
    result = subprocess.run([os.environ['MM_CLI'], *line.split(), *map(str, more)], input=text,
                            capture_output=True, text=True, timeout=120)
    assert result.returncode == status, result.stderr
    return result


def keys(result):
    return dict(line.split(': ', 1) for line in result.stdout.splitlines())


@pytest.mark.parametrize('options', ['--shape hex', '--shape triangle', '--shape circle',
                                     '--weave 80', '--text Hi', '--shape hex --outline heart'])
def test_a_renumbered_file_is_solved_through_its_doors(options, tmp_path):
    maze = json.loads(cli(f'maze new --width 16 --height 12 --seed 3 {options}').stdout)
    last = len(maze['rooms']) - 1
    maze.update(rooms=maze['rooms'][::-1], doors=[[last - a, last - b] for a, b in maze['doors']],
                start=last - maze['start'], exit=last - maze['exit'], later={'key': [[1, 2]]})
    (tmp_path / 'maze.json').write_text(json.dumps(maze))

    path = json.loads(keys(cli('maze solve', tmp_path / 'maze.json'))['path'])
    assert (path[0], path[-1]) == (maze['start'], maze['exit'])
    assert set(map(frozenset, zip(path, path[1:]))) <= set(map(frozenset, maze['doors']))
    assert keys(cli('maze check', tmp_path / 'maze.json', '-', text=str(path)))['valid'] == 'yes'

    cli('maze convert', tmp_path / 'maze.json', '-o', tmp_path / 'maze.png')
    assert json.loads(keys(cli('maze solve', tmp_path / 'maze.png'))['path']) == path


def test_centres_may_be_shifted_and_scaled():
    moved = {**EXAMPLE, 'rooms': [[10 * x - 7, 10 * y - 33] for x, y in EXAMPLE['rooms']]}
    assert keys(cli('maze solve -', text=json.dumps(moved)))['path'] == '[0, 1, 2]'


def test_a_shape_may_be_written_in_capitals():
    assert keys(cli('maze solve -', text=json.dumps({**EXAMPLE, 'shape': 'Hex'})))['moves'] == '2'


def test_info_counts_rooms_and_wrong_turns():
    fork = {**EXAMPLE, 'doors': [[0, 1], [0, 2]]}
    assert keys(cli('maze info -', text=json.dumps(fork))) == {
        'rooms': '3', 'moves': '1', 'dead-ends': '2', 'junctions': '0', 'wrong-turns': '1',
        'difficulty': '1.0'}


@pytest.mark.parametrize('change, cause', [
    ({'version': 2}, '“version”'), ({'shape': 'blob'}, '“shape”'), ({'exit': 3}, '“exit”'),
    ({'doors': [[0, 7]]}, 'Door 0'), ({'rooms': [[0, 0], [1, 0], 'x']}, 'Room 2'),
    ({'rooms': [[0, 0], [1, 0], [5, 0]]}, 'not neighbours'),
    ({'rooms': [[0, 0], [1, 0], [0, 0]]}, 'same place'),
    ({'later': json.loads('[' * 80 + ']' * 80)}, 'nested')])
def test_a_damaged_file_is_refused_with_its_cause(change, cause):
    assert cause in cli('maze solve -', text=json.dumps({**EXAMPLE, **change}), status=2).stderr


@pytest.mark.parametrize('options, cause', [
    ('--shape hex --algorithm eller', 'square rooms'), ('--shape hex --weave 5', 'woven'),
    ('--shape hex --height 2001', '2000'), ('--text=', 'empty')])
def test_an_impossible_recipe_is_refused_with_its_cause(options, cause):
    assert cause in cli(f'maze new --width 9 --height 9 {options}', status=2).stderr


@pytest.mark.parametrize('command', ['maze worksheet --shape hex --grow --wall-width 1.5',
                                     'mines worksheet --mines 12'])
@pytest.mark.parametrize('answers, pages', [('full', 7), ('small', 5), ('none', 4)])
def test_a_book_has_its_pages(command, answers, pages, tmp_path):
    cli(f'{command} --count 6 --width 8 --height 8 --per-page 2 --paper 6x9 --binding 8 '
        f'--title Puzzles --title-page --answers {answers} -o', tmp_path / 'book.pdf')
    assert f'/Count {pages}'.encode() in (tmp_path / 'book.pdf').read_bytes()
