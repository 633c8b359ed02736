# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays both games knowing only what the real Orca says."""

import itertools
import re

import pytest

from harness.speech import Orca


@pytest.fixture
def orca(app):
    if not Orca.is_installed():
        pytest.skip('Orca is not installed')
    app.env['MM_RANDOM_SEED'] = '1'
    with Orca(app) as orca:
        yield orca


def start(orca, *arguments):
    orca.app.start(*arguments)
    if orca.app.gtk_version >= (4, 14) and not Orca.speaks_announcements():
        pytest.skip('This Orca is older than the announcements of this GTK')


def parse_rows(speech):
    """Returns {(column, row): a number, 'covered' or 'flag'} for the rows that `speech` reads."""
    cells = {}
    for first, last, runs in re.findall(r'Rows? (\d+)(?: to (\d+))?: ([^.]+)', speech):
        line = []
        for count, word in re.findall(r'(\d+) ?(empty|covered|flag)?', runs):
            line += [0 if word == 'empty' else word] * int(count) if word else [int(count)]
        for row in range(int(first), int(last or first) + 1):
            cells.update(((column, row), cell) for column, cell in enumerate(line, 1))
    return cells


def deduce(cells, mines):
    """Adds to `mines` those that single numbers prove, and returns the cells proved safe."""
    safe = set()
    for _, ((x, y), number) in itertools.product(range(10), cells.items()):
        around = {cell for cell in itertools.product(range(x - 1, x + 2), range(y - 1, y + 2))
                  if cells.get(cell) == 'covered'}
        if number == len(around - safe):
            mines |= around - safe
        if number == len(around & mines):
            safe |= around - mines
    return safe


def go_to(orca, start, goal):
    """Moves along the row and then along the column, and listens only to the end of each leg."""
    (x, y), (column, row) = start, goal
    legs = ((['Right'] * (column - x) + ['Left'] * (x - column), f'Column {column}, row {y}: '),
            (['Down'] * (row - y) + ['Up'] * (y - row), f'Column {column}, row {row}: '))
    for keys, place in legs:
        if keys:
            orca.app.key(*keys)
            orca.hear(place)


def list_ways(speech, label):
    """Returns the directions that follow `label`, those that lead toward the exit first."""
    listed = speech.partition(label + ': ')[2].partition('.')[0]
    return [way for way in ('down', 'right', 'up', 'left') if way in listed]


@pytest.mark.smoke
def test_a_beginner_game_is_read_and_won_by_ear(app, orca):
    app.set_settings(mines_rule='no-guess', mines_grade='easy')
    start(orca, '--game', 'mines')
    assert 'Column 1, row 1: covered' in orca.hear(
        'Minesweeper. Beginner, No Guessing, 9 columns, 9 rows, 10 mines')
    orca.press('space', r'\d+ cells opened')

    # The opening is read a row at a time, and then once more with a single key.
    keys_before = orca.keys_pressed
    cells = {}
    for row in range(1, 10):
        cells.update(parse_rows(orca.press('r', f'Row {row}: ')))
        orca.press('Down', f'row {row + 1}: ' if row < 9 else 'Bottom edge')
    assert orca.keys_pressed - keys_before <= 20
    assert len(cells) == 81
    assert parse_rows(orca.press('b', 'Rows? 1')) == cells

    cursor, mines = (1, 9), set()
    while list(cells.values()).count('covered') > 10:
        goal = min(sorted(deduce(cells, mines)),
                   key=lambda cell: abs(cell[0] - cursor[0]) + abs(cell[1] - cursor[1]))
        go_to(orca, cursor, goal)
        cursor = goal
        answer = orca.press('space', r'^\d|Cleared|lost')
        assert 'lost' not in answer
        if number := re.fullmatch(r'\d', answer):
            cells[goal] = int(number[0])
        else:
            cells = parse_rows(orca.press('b', 'Rows? 1'))
    assert answer.startswith('Cleared in')


@pytest.mark.smoke
def test_a_small_maze_is_left_by_ear_and_solved_in_few_words(app, orca):
    start(orca, '--game', 'maze')
    orca.hear('Maze, lab1, 11 columns, 11 rows')
    app.activate('win.size', 'small')
    orca.hear('Small Maze, 12 columns, 9 rows.*Row 1, column 0: start. Open: right')
    orca.press('Up', '^Wall')
    orca.press('i', '^0 moves. Exit: 8 down, 13 right')

    # The player runs from junction to junction, and remembers only the way back from each.
    way, way_back, heard = 'right', [], ''
    while ': exit' not in (speech := orca.press('shift+' + way.capitalize(), 'Open: |Cleared in')):
        untried = list_ways(speech, 'Not tried')
        if 'been here' not in speech:
            back, = set(list_ways(speech, 'Open')) - set(untried)
            way_back.append(back)
        way = untried[0] if untried else way_back.pop()
        heard += speech
    assert 'Cleared in' in speech
    assert 'dead end' in heard and 'been here' in heard

    orca.press('ctrl+r', 'start. Open: right')
    assert 'Open:' not in orca.press('ctrl+Return', 'This way out takes.*Cleared in')


def test_a_loss_a_hint_and_steps_without_coordinates_are_heard(app, orca):
    app.set_settings(speak_coordinates=False)
    start(orca, app.write('board.txt', '*...\n....\n....\n..*.\n'))
    orca.hear('4 columns, 4 rows, 2 mines')
    for _ in range(3):
        assert orca.press('Right', 'covered') == 'covered.'
    orca.press('space', r'^\d+ cells opened')
    orca.press('h', r'olumn \d, row \d')
    orca.press('ctrl+Home', 'covered')
    speech = orca.press('space', 'safe')
    assert speech.startswith('You hit a mine and lost')
    assert speech.count('You hit a mine') == 1


def test_a_day_is_chosen_in_the_calendar_by_ear(app, orca):
    start(orca, '--game', 'maze')
    orca.hear('Maze, lab1')
    app.activate('win.daily-date', '2024-01-31')
    app.wait_text('Daily Maze')
    app.activate('win.daily-calendar')
    orca.hear('Wednesday 31 January 2024: Not cleared yet')
    app.wait_window('Daily Maze')
    orca.press('Up', 'Wednesday 24 January')
    orca.press('Down', 'Wednesday 31 January')
    orca.press('Right', 'Thursday 1 February')
    app.key('Return')
    app.wait_window()
    app.key('Right')
    app.wait(lambda: app.get_setting('maze-begun-days') == ['2024-02-01'])
