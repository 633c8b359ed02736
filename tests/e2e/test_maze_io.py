# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening, correcting, saving and printing mazes in the window."""

import shutil
import subprocess
from pathlib import Path

import pytest

MAZES = Path(__file__).parents[1] / 'fixtures/mazes'
DIGITS = (MAZES / 'digits.txt').read_text()
SWAPPED = DIGITS.translate(str.maketrans('23', '32'))

needs_poppler = pytest.mark.skipif(not shutil.which('pdftotext'), reason='needs poppler-utils')


def start(app, name):
    app.set_gtk_settings(gtk_print_backends='file')
    app.start(MAZES / name)


def save(app, portal, name, action=lambda app: app.activate('win.save-as')):
    path = app.home / name
    portal.answer('SaveFile', path)
    action(app)
    app.wait_text(f'Saved “{name}”')
    return path


def pages(path):
    text = subprocess.run(['pdftotext', path, '-'], capture_output=True, text=True).stdout
    return text.split('\f')[:-1]


def print_to_file(app):
    """Answers GTK's print dialog, and returns the file once it is whole."""
    dialog = app.wait_window('Print')
    app.click('Print to File', within=dialog)
    app.click('Print', 'push button', within=dialog)
    return app.wait(lambda: next(filter(pages, app.home.glob('**/*.pdf')), None), 'the printout')


@pytest.mark.smoke
def test_one_of_several_mazes_is_chosen_by_keyboard(app, portal):
    start(app, 'lesson.py')
    app.wait_window('Choose a Maze')
    app.key('Down', 'Return')
    app.wait_text('Opened “corridor”')
    app.wait_window()

    app.click('Other Maze…')
    app.click('garden', 'push button', within=app.wait_window('Choose a Maze'))
    app.wait_text('Opened “garden”')
    assert save(app, portal, 'a.txt').read_text() == DIGITS


def test_the_maze_stays_after_a_cancelled_choice_or_a_bad_file(app, portal):
    start(app, 'digits.txt')
    app.wait_text('Opened “digits”')
    app.open(MAZES / 'lesson.py')
    app.wait_window('Choose a Maze')
    app.key('Escape')
    app.open(app.write('bad.txt', DIGITS.replace('1000001', '100001')))
    app.wait_text('Line 4, column 7')
    assert save(app, portal, 'a.txt').read_text() == DIGITS


def test_guessed_symbols_are_told_and_corrected(app, portal):
    start(app, 'spaced.txt')
    app.wait_text('Read with walls █, start D, exit A.')
    app.click('Correct…')
    app.wait_window('Read As')
    app.key('alt+s')  # opens the list . A D █
    app.key('Home', 'Down', 'Return')
    app.click('Apply')
    app.wait_text('Read with walls █, start A, exit D.')
    assert save(app, portal, 'a.txt').read_text() == SWAPPED


def test_guessed_ends_of_a_picture_are_swapped(app, portal):
    start(app, 'pixels.png')
    app.wait_text('guessed from the gaps')
    app.click('Correct…')
    app.wait_window('Read As')
    app.key('alt+p', 'alt+a')
    app.wait_window()
    assert save(app, portal, 'a.txt').read_text() == SWAPPED


def test_pasted_list_is_opened(app, portal):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    app.desktop.set_clipboard('[[1, 1, 1], [2, 4, 3], [1, 1, 1]]')
    app.key('ctrl+v')
    app.wait_text('Pasted a maze.')
    assert save(app, portal, 'a.txt').read_text() == '111\n203\n111\n'


def test_missing_end_opens_the_editor(app):
    app.start(app.write('open.txt', '#####\nS....\n#####\n'))
    app.wait_text('The maze has no exit. Click a cell to place the exit.')
    app.find('Eraser')


@pytest.mark.smoke
def test_export_shows_the_solution_if_asked_and_opens_again(app, portal):
    def export(*keys):
        def action(app):
            app.activate('win.export')
            app.wait_window('Export')
            app.key(*keys, 'alt+e')
        return action

    start(app, 'art.txt')
    app.wait_text('Opened')
    plain = save(app, portal, 'plain.png', export())
    solved = save(app, portal, 'solved.png', export('alt+s'))
    assert solved.read_bytes() != plain.read_bytes()

    app.open(solved)
    app.wait_text('Opened “solved”')
    assert save(app, portal, 'a.csv').read_text() == (MAZES / 'sheet.csv').read_text()


def test_a_missing_extension_is_added_except_in_a_sandbox(app, portal):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    portal.answer('SaveFile', app.home / 'plain')
    app.activate('win.save-as')
    app.wait_text('Saved “plain.py”')

    lent = app.desktop.folder / 'doc/1a2b/lent'
    lent.parent.mkdir(parents=True)
    portal.answer('SaveFile', lent)
    app.activate('win.save-as')
    app.wait_text('Could not save “lent”')
    assert list(lent.parent.iterdir()) == []


def test_failed_save_is_explained(app, portal):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    portal.answer('SaveFile', app.home / 'absent/a.py')
    app.activate('win.save-as')
    app.wait_text('Could not save “a.py”')
    app.wait_text('No such file or directory')


@pytest.mark.smoke
@needs_poppler
def test_worksheets_are_saved_as_typed(app, portal):
    def action(app):
        app.activate('win.worksheets')
        app.wait_window('Worksheets')
        app.key('alt+e', 'ctrl+a')
        app.type('42')
        app.key('alt+m', 'ctrl+a')
        app.type('5')
        app.key('alt+s')

    start(app, 'digits.txt')
    app.wait_text('Opened')
    sheets = pages(save(app, portal, 'a.pdf', action))
    assert ['Answer Key' in page for page in sheets] == [False, False, True, True]
    assert '5' in sheets[1].split() and '6' not in sheets[1].split()
    assert 'seed 42' in sheets[0]


@needs_poppler
def test_eight_mazes_are_printed_with_their_answers(app):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    app.activate('win.worksheets')
    app.click('Print…', within=app.wait_window('Worksheets'))
    sheets = pages(print_to_file(app))
    assert ['Answer Key' in page for page in sheets] == [False, False, True, True]
    assert '8' in sheets[3].split()


@needs_poppler
def test_the_maze_is_printed_on_one_page(app):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    app.key('ctrl+p')
    assert len(pages(print_to_file(app))) == 1
