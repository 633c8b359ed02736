# SPDX-License-Identifier: GPL-3.0-or-later
"""Boards and positions as console games print them and as programs declare them."""

import os
import subprocess

import pytest

BOARD = '*...\n....\n..*.\n'
POSITION = '5x4x3\n001HH\n001HH\n112HH\nHHH1H\n'
ROWS = POSITION.split()[1:]


def convert(tmp_path, text, extension, *options):
    source, target = tmp_path / 'source', tmp_path / f'target.{extension}'
    source.write_text(text, encoding='utf-8')
    command = [os.environ['MM_CLI'], 'mines', 'convert', source, '-o', target, *options]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60,
                          env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''})
    return target.read_text() if done.returncode == 0 else done.stderr


def spell(rows, covered, cell='{}', separator=''):
    return ''.join(separator.join(cell.format(covered if symbol == 'H' else symbol)
                                  for symbol in row) + '\n' for row in rows)


@pytest.mark.parametrize('text', [
    '[*][1][0][0]\n[1][2][1][1]\n[0][1][*][1]\n',
    '[X] [ ] [ ] [ ]\n[ ] [ ] [ ] [ ]\n[ ] [ ] [X] [ ]\n',
    '┌────┐\n│*1··│\n│1211│\n│·1*1│\n└────┘\n',
    '╔═╦═╦═╦═╗\n║*║1║0║0║\n╠═╬═╬═╬═╣\n║1║2║1║1║\n╠═╬═╬═╬═╣\n║0║1║*║1║\n╚═╩═╩═╩═╝\n',
    'Width: 4\nHeight: 3\nMines: 2\n' + BOARD,
    'int b[3][4] = {1,0,0,0,0,0,0,0,0,0,1,0};\n',
    '#define W 4\nint b[][W] = {1,0,0,0,0,0,\n0,0,0,0,1,0};\n',
    'int b[W * H] = {\n 1,0,0,0,\n 0,0,0,0,\n 0,0,1,0,\n};\n',
    'b = [1, 0, 0, 0,\n     0, 0, 0, 0,\n     0, 0, 1, 0]\n',
])
def test_a_board_reads_in_each_notation(tmp_path, text):
    assert convert(tmp_path, text, 'txt') == BOARD


@pytest.mark.parametrize('text', [
    spell(ROWS, '?', '[{}]'),
    spell(ROWS, ' ', '[{}]'),
    spell(ROWS, '', separator=','),
    spell(ROWS, '-1', separator=' '),
    spell(ROWS, '9'),
    spell(ROWS, '*'),
    spell(ROWS, '*').replace('0', '.'),
])
def test_a_position_reads_in_each_notation(tmp_path, text):
    assert convert(tmp_path, text, 'mine', '--mines', '3') == POSITION


@pytest.mark.parametrize('text, cause', [
    ('int b[3][4] = {1,0,0,0,0,0,0,0,0,0,1};\n', 'size that is declared'),
    ('int b[4][4] = {1,0,0,0,0,0,0,0,0,0,1,0};\n', 'size that is declared'),
    ('b = [1, 0, 0, 0,\n     0, 0, 0, 0,\n     0, 0, 1, 0]\nb[5] = 1\n', '--as-written'),
    ('*100\n1311\n01*1\n', 'touches 2 mines'),
])
def test_a_damaged_table_is_refused(tmp_path, text, cause):
    assert cause in convert(tmp_path, text, 'txt')
