# SPDX-License-Identifier: GPL-3.0-or-later
"""The maze in class: a pupil's file, the search, a checked path, the editor and worksheets."""

import re

import pytest

from harness import wait_until_equal

EXAM = '''\
lab1 = [[1, 1, 1, 1],
        [2, 0, 0, 3],
        [1, 1, 1, 1]]

lab2 = [[1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 0, 0, 1],
        [1, 1, 1, 1, 1, 0, 1],
        [1, 0, 1, 0, 0, 0, 1],
        [1, 0, 1, 0, 1, 0, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 1, 1, 1, 1, 3, 1]]
lab2[1][0] = 2
'''
FORK = '11111\n11011\n20003\n11111\n'


def wait_message(app, opening):
    return app.wait_text(app.pattern_of_messages(opening))


def wait_labels(app, *texts):
    app.wait(lambda: set(texts) <= set(app.labels()), lambda: f'{texts} among {app.labels()}')


def start_search(app):
    """Starts the search, which waits at its first step."""
    app.click('Search Step by Step')
    app.move_pointer(0, 0)
    app.find('Play')
    assert app.find('Position', 'slider').value == 0


def step(app, button, times):
    slider = app.find('Position', 'slider')
    for _ in range(times):
        before = slider.value
        app.click(button)
        app.wait(lambda: slider.value != before, f'{button} to act')
        app.move_pointer(0, 0)


@pytest.mark.parametrize('locale', [None, 'fr_FR'])
def test_a_lesson_from_the_file_to_the_worksheets(app, portal, locale):
    if locale:
        app.set_locale(locale)
    app.set_settings(maze_method='depth-first', maze_show_search=True)
    app.start('--game', 'maze')
    app.resize(1100, 800)

    portal.answer('OpenFile', app.write('exam.py', EXAM))
    app.key('ctrl+o')
    chooser = app.wait_window('Choose a Maze')
    app.click(re.compile('lab2'), within=chooser)
    app.wait_window()
    app.wait(lambda: app.maze.cursor == (0, 1), 'the start of lab2')

    app.key('F9')
    start_search(app)
    step(app, 'Step Forward', 3)
    step(app, 'Step Back', 1)
    wait_labels(app, '(1, 2)', '[(1, 3)]', '[(1, 0), (1, 1), (1, 2)]')

    app.desktop.set_clipboard('chemin = [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2)]')
    app.key('ctrl+v')
    assert '(2, 2)' in wait_message(app, '%s is a wall' if locale else 'is a wall')
    assert app.maze.cursor == (2, 1)

    app.click('Edit', 'page tab')
    app.wait_text(re.compile(r'\D 10\s\w'))
    app.maze.click(5, 2)
    app.wait_text('The exit cannot be reached.')
    app.key('ctrl+z')
    app.wait_text(re.compile(r'\D 10\s\w'))

    sheets = app.home / 'sheets.pdf'
    portal.answer('SaveFile', sheets)
    app.activate('win.worksheets')
    app.wait_window('Worksheets')
    app.fill(app.find_all(role='spin button')[0], 8)
    app.click('Save as PDF…')
    app.wait(sheets.exists, 'the worksheets')
    assert 'Pages:           4' in app.run('pdfinfo', sheets)


def test_the_neighbour_order_steers_depth_first(app):
    app.set_settings(maze_method='depth-first', maze_show_search=True,
                     maze_order='right,up,down,left')
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('F9')
    app.wait_text('→ ↑ ↓ ←')

    start_search(app)
    step(app, 'Step Forward', 2)
    wait_labels(app, '(2, 2)', '[(2, 3), (1, 2)]')
    app.activate('win.copy-path')
    assert app.desktop.get_clipboard() == '[(2, 0), (2, 1), (2, 2)]'


def test_the_methods_are_compared(app):
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('F9')
    app.wait(lambda: '|Depth-first|6|4|Breadth-first|6|4|A*|5|4|' in '|'.join(app.labels()),
             lambda: f'the table among {app.labels()}')

    app.activate('win.size', 'small')
    app.activate('win.solve')
    # The first sentence lasts only until the ball arrives.
    sentence = app.wait_text(re.compile(r'This way out takes|moves: no way is shorter'))
    moves = re.search(r'(\d+) moves', sentence)[1]
    app.wait(lambda: re.search(rf'Breadth-first\|\d+\|{moves}\|', '|'.join(app.labels())),
             'the table to count in rooms, as the bar does')
    app.set_settings(maze_show_values=True)
    app.wait(lambda: not re.search(rf'Breadth-first\|\d+\|{moves}\|', '|'.join(app.labels())),
             'the table to count in blocks again')


def edit_fork(app):
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('F9')
    app.click('Edit', 'page tab')
    app.maze.click(3, 2)
    app.wait_text('The exit cannot be reached.')


def test_edits_are_not_dropped_without_asking(app):
    edit_fork(app)

    app.restart()
    app.wait_text('The exit cannot be reached.')
    app.activate('win.new')
    app.wait_text('Save your changes to this maze?')
    app.key('Escape')
    app.wait_window()
    app.activate('win.undo')
    app.wait_text('The exit can be reached in 4 moves.')


@pytest.mark.smoke
def test_a_maze_is_replaced_only_after_its_edits_are_saved(app, portal):
    edit_fork(app)

    portal.answer('SaveFile', app.home / 'no-such-folder/mine.txt')
    app.activate('win.classroom', 'lab2')
    app.click('Save…')
    app.wait_text('Could not save')
    assert app.is_enabled('win.play')

    portal.answer('SaveFile', app.home / 'mine.txt')
    app.activate('win.classroom', 'lab2')
    app.click('Save…')
    wait_until_equal(lambda: app.action_state('win.classroom'), 'lab2')
    assert (app.home / 'mine.txt').read_text() == FORK.replace('20003', '20013')


def test_quitting_offers_to_save_edits_that_the_autosave_could_not_keep(app, portal):
    app.write('.local/state/mines-and-mazes', 'a file where the folder should be')
    edit_fork(app)

    portal.answer('SaveFile', app.home / 'mine.txt')
    app.send_action('app.quit')
    x, y, width, height = app.screen_extents(app.find('Save…'))
    app.desktop.xdotool('mousemove', x + width // 2, y + height // 2, 'click', 1)
    app.wait_exit()
    assert (app.home / 'mine.txt').read_text() == FORK.replace('20003', '20013')


def edit_huge_maze(app):
    """Replaces a maze of 6,801 rows, which takes half of the undo history, with a blank grid."""
    app.set_settings(maze_width=5000, maze_height=3400, maze_size='custom',
                     maze_algorithm='sidewinder')
    app.start('--game', 'maze')
    app.resize(1100, 800)
    app.activate('win.new')
    app.wait_text('seed')
    app.key('F9')
    app.click('Edit', 'page tab')
    app.click('Start from a Blank Grid')
    app.wait(lambda: app.is_enabled('win.undo'), 'the blank grid')


def test_nothing_is_lost_while_a_huge_maze_resumes(app):
    edit_huge_maze(app)
    app.restart()
    app.restart(app.write('fork.txt', FORK))
    app.wait_text('Save your changes to this maze?')
    app.click('Cancel')
    app.wait_window()
    assert app.find_all(role='spin button')[0].value == 6801
    assert app.is_enabled('win.undo') and app.is_enabled('win.save-as')


def test_a_full_undo_history_asks_before_it_forgets(app):
    edit_huge_maze(app)
    rows = app.find_all(role='spin button')[0]
    app.fill(rows, 6800)
    app.key('Return')

    for answer in 'Cancel', 'Forget and Edit':
        app.click('Start from a Blank Grid')
        app.wait_text('Forget the oldest edits?')
        app.click(answer)
        app.wait_window()

    app.activate('win.undo')
    app.activate('win.undo')
    wait_until_equal(lambda: rows.value, 6801)
    assert not app.is_enabled('win.undo')


def test_looking_at_the_editor_is_not_assistance(app):
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('Right', 'F9')
    app.click('Edit', 'page tab')
    app.click('Done')
    app.key('Right', 'Right', 'Right')
    app.wait_text('Cleared in')
    assert 'assisted' not in app.wait_text('4 moves')


def test_keys_step_a_paused_search(app):
    app.set_settings(maze_method='depth-first')
    app.start('--game', 'maze')
    app.resize(1100, 500)
    app.key('F9')
    app.activate('win.step-through')
    slider = app.find('Position', 'slider')

    for key, position in ('Right', 1), ('Next', 2), ('Next', 3), ('Left', 2), ('Prior', 1):
        app.key(key)
        wait_until_equal(lambda: slider.value, position)

    app.click('Step Forward')
    app.key('Next', 'Right')
    wait_until_equal(lambda: slider.value, 4)
    app.key('Up')
    app.wait_gone('Step Forward')


@pytest.mark.smoke
def test_console_output_is_checked(app):
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')

    for text, *sentences in (
            ('(2, 0)\n[(2, 1)]\n[(2, 0), (2, 1), (2, 2), (2, 3), (2, 4)]',
             'right: it reaches the exit in 4 moves', 'has 5 cells and begins on line 3'),
            ('None', 'The function returned nothing'),
            ('[(2, 0), (2, 1), (2, 2), (1, 2), (2, 2), (2, 3), (2, 4)]', '1 repeated cell, (2, 2)'),
            ('[]', 'The function returned nothing'),
            ('[(2, 0), (2, 1), (2, 2), (1, 2), (2, 3), (2, 4)]', 'is a “pop” missing?')):
        app.desktop.set_clipboard(text)
        app.key('ctrl+v')
        for sentence in sentences:
            app.wait_text(sentence)


def test_a_long_path_gets_a_scroll_bar(app):
    app.start('--game', 'maze')
    app.resize(1100, 800)
    app.desktop.set_clipboard('(5, 0)\n' * 40)
    app.key('ctrl+v')
    x, _, width, height = app.find('Path to check').extents
    app.wait(lambda: any(bar.extents[0] >= x + width and bar.extents[3] == height
                         for bar in app.find_all(role='scroll bar')), 'a scroll bar beside the box')


def test_pasted_fours_show_as_visited_cells(app):
    def color_at(column, row):
        x, y = app.maze.point(column, row)
        return app.run('import', '-silent', '-window', 'root', '-crop', f'1x1+{x}+{y}', '+repage',
                       'txt:-')

    app.start('--game', 'maze')
    app.desktop.set_clipboard('[[1, 1, 1, 1, 1, 1], [2, 4, 0, 0, 0, 3], [1, 1, 1, 1, 1, 1]]')
    app.key('ctrl+v')
    app.wait_text('Pasted a maze')
    app.wait(lambda: color_at(1, 1) != color_at(3, 1) and color_at(2, 1) == color_at(4, 1),
             'a tint on the 4 alone')
    app.key('Right')
    app.maze.wait_name('Row 1, column 1: visited')
