# SPDX-License-Identifier: GPL-3.0-or-later
"""Watching a pupil's program, marking a class, the flood step by step and the lab's plateau."""

import csv
import re
import shutil
import subprocess

import pytest

from harness import FIXTURES
from harness.mines import wait_flags
from harness.paths import CLI

PUPILS = FIXTURES / 'pupils'
PLATEAU = 'plateau = ' + str([[{'mine': (x, y) == (3, 0), 'etat': -1} for y in range(2)]
                              for x in range(4)])


@pytest.fixture(scope='module')
def sandbox():
    done = subprocess.run([CLI, 'maze', 'run', PUPILS / 'maze/exam.py'], capture_output=True)
    if b'--no-sandbox' in done.stderr:
        pytest.skip(done.stderr.decode())


def watch(app, portal, path):
    portal.answer('OpenFile', path)
    app.activate('win.watch-program')


def test_a_program_stops_at_its_first_fault_and_runs_again_when_saved(app, portal, sandbox):
    path = app.write('pupil.py', (PUPILS / 'maze/no-pop.py').read_text())
    app.start('--game', 'maze')
    watch(app, portal, path)
    app.click('Checks 2/3')
    app.wait_text('is a “pop” missing')
    card = app.find('solution(lab), Wrong')
    assert card.has('focusable') and 'is a “pop” missing' in card.description
    app.click('Watch This Case')
    app.click('First Fault')
    app.wait_text('is the first that goes wrong')
    assert '→ 23         chemin.append((i, j))' in app.find('Program', 'text').text
    assert 'chemin = [(2, 2), (2, 1), (1, 1), (1, 2)]' in app.find('Variables', 'text').text
    assert app.find('Call Stack', 'text').text == 'solution(lab)'
    app.click('Step Back')
    app.wait_text('Line 22 is about to run')

    shutil.copy(PUPILS / 'maze/exam.py', path)
    app.find('Checks 3/3')
    app.wait_gone('First Fault')


def test_a_bot_plays_beside_the_solver(app, portal, sandbox):
    app.start('--game', 'mines')
    watch(app, portal, PUPILS / 'mines/bot.py')
    app.wait_text('On the same 20 boards, the bot wins')
    app.key('Page_Down', 'Page_Down')
    app.wait_text('The bot plays')
    app.find('Checks 3/3')


@pytest.mark.smoke
def test_a_class_is_marked_and_saved(app, portal, sandbox, tmp_path):
    for pupil, name in [('<b>Ana', 'exam'), ('Bob', 'backward')]:
        (tmp_path / 'class' / pupil).mkdir(parents=True)
        shutil.copy(PUPILS / f'maze/{name}.py', tmp_path / 'class' / pupil)
    app.start('--game', 'maze')
    portal.answer('OpenFile', tmp_path / 'class')
    app.activate('win.mark-class')
    app.wait_text('2 files were marked')
    app.find('<b>Ana', 'label')
    app.wait_window('Marks of the Class')
    app.key('Down')
    assert app.find(re.compile('^Pupil: Bob, Score: 2/3, ')).has('focused')
    app.wait_text('The list is backward')

    portal.answer('SaveFile', tmp_path / 'marks.csv')
    app.click('Save Table (CSV)…')
    app.wait_text('Saved')
    rows = csv.DictReader((tmp_path / 'marks.csv').read_text('utf-8-sig').splitlines())
    assert [row['score'] for row in rows] == ['3', '2']


def test_marking_is_cancelled(app, portal, sandbox, tmp_path):
    for pupil in range(200):
        shutil.copy(PUPILS / 'maze/never-marks.py', tmp_path / f'{pupil}.py')
    app.start('--game', 'maze')
    portal.answer('OpenFile', tmp_path)
    app.activate('win.mark-class')
    app.click('Cancel', 'push button')
    app.wait_text('Marking was cancelled')


def test_a_plateau_is_pasted(app):
    app.start('--game', 'mines')
    app.desktop.set_clipboard(PLATEAU)
    app.key('ctrl+v')
    wait_flags(app, 0, 1)


def test_nothing_runs_without_a_sandbox_until_the_user_agrees(app, portal, tmp_path):
    (tmp_path / 'bwrap').write_text(
        '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied"\n')
    (tmp_path / 'bwrap').chmod(0o755)
    app.env['PATH'] = f'{tmp_path}:/usr/bin'
    path = app.write('pupil.py', f'open("{tmp_path}/ran", "w").close()\n')
    app.start('--game', 'maze')
    watch(app, portal, path)
    app.wait_text('AppArmor')
    assert not (tmp_path / 'ran').exists()
    app.click('Run Anyway')
    app.find('Checks 0/3')
    assert (tmp_path / 'ran').exists()


@pytest.mark.smoke
def test_the_flood_steps_through_a_plateau(app):
    app.start(app.write('plateau.py', PLATEAU))
    app.wait(lambda: 'win.step-flood' in app.actions())
    app.wait_text('plateau.py')
    app.activate('win.copy-plateau')
    app.wait_text('Board copied')
    copied = {}
    exec(app.desktop.get_clipboard(), copied)
    assert 'plateau = ' + str(copied['plateau']) == PLATEAU

    app.activate('win.step-flood')
    app.wait_window('The Flood, Step by Step')
    app.key('Right', 'Right', 'Page_Down', 'Page_Down', 'Right', 'Left')
    app.wait_text('That call has ended, and the one on (1, 0) goes on')
    assert app.find('The program’s grid').description == '001*, ####'
    assert app.find('Call Stack', 'text').text == \
        'composante_connexe(plateau, 1, 0)\ncomposante_connexe(plateau, 0, 0)'
