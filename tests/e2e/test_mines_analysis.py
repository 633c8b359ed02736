# SPDX-License-Identifier: GPL-3.0-or-later
"""Minesweeper's solver, replays and files, as the window offers them."""

import re

import pytest

from harness import wait_until_equal
from harness.mines import wait_flags

# A click at the start opens three columns, whose numbers prove two cells safe.
BOARD = '*...o\n.*...\n.....\n.*...\n'
SAFE_CELLS = (1, 0), (1, 2)
# Its last cells follow only from the number of mines.
COUNTED_BOARD = ('........*\n.........\n........*\n.*.......\n....o..*.\n'
                 '.........\n**.......\n....*....\n..*.**...\n')
POSITION = '3x2x1\n1HH\nHHH\n'


def begin(app):
    app.start(app.write('board.txt', BOARD))
    app.wait_text('Start at the ticked cell')
    app.key('space')


@pytest.mark.smoke
def test_hint_leads_to_a_safe_cell(app):
    begin(app)
    app.key('h')
    app.wait_text('Look for the pattern: ')
    app.wait_text(re.compile(r'Outlined: \d at column 3, row \d; '))
    app.board.wait_name('outlined')
    app.click('Answer')
    app.board.wait_name('covered, safe')
    app.wait_text(re.compile(r'Column 2, row \d is safe'))
    assert app.board.cursor in SAFE_CELLS
    app.wait_text('assisted')
    app.key('space')
    app.board.wait_name(': 2')
    app.wait_gone(re.compile('outlined'), role='label')


def test_loss_shows_the_cell_that_was_safe(app):
    begin(app)
    app.board.click(0, 0)
    app.board.wait_name('covered, safe')
    assert app.board.cursor in SAFE_CELLS


def test_loss_on_a_certain_mine_explains_that_mine(app):
    begin(app)
    app.board.click(1, 1)
    app.wait_text('That was a certain mine.')
    assert app.board.cursor == (1, 1)


def test_hints_win_a_game_without_flags(app):
    app.start(app.write('board.txt', COUNTED_BOARD))
    app.wait_text('Start at the ticked cell')
    app.key('space')
    counts = []
    seen = set()
    while app.is_enabled('win.hint'):
        app.key('h')
        app.wait_for_background_work()
        if any('second hint' in label for label in app.labels()):
            app.key('h')
        text = app.wait_text('Pattern: ')
        assert app.board.cursor not in seen
        seen.add(app.board.cursor)
        counts += re.findall(r'(\d+) highlighted mines .* (\d+) mines? \w+ left', text)
        if 'Flag the mine' not in text:
            app.key('space')
            app.wait_gone(re.compile('Pattern: '), role='label')
    app.wait_text('Cleared in')
    assert {int(shown) + int(left) for shown, left in counts} == {10}


def test_pasted_position_shows_its_probabilities(app):
    begin(app)
    app.desktop.set_clipboard(POSITION)
    app.key('ctrl+v')
    app.wait_text('A position to analyse')
    app.board.click(1, 0)
    app.board.wait_name('risk 33%')
    app.key('Right')
    app.board.wait_name('covered, safe')

    app.key('Escape')
    wait_flags(app, 0, 3)
    assert app.action_state('win.probabilities') is False
    assert 'assisted' not in app.labels()


def test_program_clears_a_no_guess_board(app):
    app.start()
    app.activate('win.no-guess')
    app.activate('win.autoplay')
    app.wait_text('Cleared in')
    app.wait_text('was assisted, so it sets no best time')
    assert app.get_setting('mines-rule') == 'no-guess'


def test_first_win_is_the_best_yet(app):
    app.set_settings(mines_level='custom', mines_width=4, mines_height=4, mines_count=15)
    app.start()
    app.key('space')
    app.wait_text('best yet')


def test_copied_board_keeps_its_start_and_counts_as_seen(app):
    begin(app)
    app.key('ctrl+c')
    app.wait_text('sets no best time')
    wait_until_equal(lambda: app.desktop.get_clipboard().split(), BOARD.split())
    app.key('F2', 'ctrl+v')
    app.wait_text('Start at the ticked cell')
    app.wait_text('assisted')


@pytest.mark.smoke
def test_saved_replay_opens_and_can_be_taken_over(app, portal):
    begin(app)
    app.board.click(0, 0)
    path = app.home / 'game.rawvf'
    portal.answer('SaveFile', path)
    app.key('ctrl+s')
    app.wait_text('Saved “')
    app.open(path)
    app.wait_text('A mine went off')
    app.activate('win.next-guess')
    app.wait_text('A safe cell was available')
    assert app.board.cursor in SAFE_CELLS
    app.find('Position', role='slider').value += 1
    app.click('Play from Here')
    app.wait_text('assisted')
    app.board.click(1, 2)
    app.board.wait_name(': 2')


def test_board_is_printed(app):
    app.set_gtk_settings(gtk_print_backends='file')
    begin(app)
    app.key('ctrl+p')
    dialog = app.wait_window('Print')
    app.click('Print to File', within=dialog)
    app.click('Print', 'push button', within=dialog)
    app.wait(lambda: any(b'%%EOF' in path.read_bytes() for path in app.home.glob('**/*.pdf')),
             'the printout')
    # The dialog took the focus from a game that nothing had assisted.
    assert app.action_state('win.pause') is True


def test_expert_replay_plays_to_its_win(app, corpus):
    app.start()
    app.open(corpus / 'mines/avf/09-30x16.avf')
    app.wait_text('Replay')
    app.key('p')
    app.find('Play', 'push button')
    app.key('p')
    app.wait_gone('Play', 'push button')
    app.find('Position', role='slider').value = 34000
    app.wait_text('Cleared in 35.09')
    wait_flags(app, 99, 99)
