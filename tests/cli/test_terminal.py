# SPDX-License-Identifier: GPL-3.0-or-later
"""Users' text reaches the terminal as one line without control characters."""

import os
import subprocess
import unicodedata

import pytest

ODD = 'a\x1b[31m\x07\x9b\u202e\nz'
SHOWN = 'a\ufffd[31m\ufffd\ufffd\ufffd z'
MAZE = '111\n203\n111\n'


def run(folder, *words):
    done = subprocess.run([os.environ['MM_CLI'], *words], cwd=folder, capture_output=True,
                          env={**os.environ, 'LC_ALL': 'C.UTF-8'}, timeout=120)
    output = (done.stdout + done.stderr).decode()
    assert {c for c in output if unicodedata.category(c) in ('Cc', 'Cf')} <= {'\n'}
    return output


@pytest.mark.parametrize('words', [
    ('maze', 'solve', ODD),
    ('mines', 'info', ODD),
    ('mines', 'analyze', ODD),
    ('maze', 'solve', 'maze.txt', ODD),
    ('maze', 'solve', 'maze.txt', '--name', ODD),
    ('maze', 'solve', 'maze.txt', '--from', ODD),
    ('maze', 'solve', 'maze.txt', '--' + ODD),
    ('maze', 'convert', 'maze.txt', '-o', ODD + '/a.txt'),
])
def test_an_argument_is_made_printable(tmp_path, words):
    (tmp_path / 'maze.txt').write_text(MAZE)
    assert SHOWN in run(tmp_path, *words)


@pytest.mark.parametrize('text', [
    '{"a\x1b[31m": [[1,1,1],[2,0,3]], "b\u202e": [[1,1,1],[3,0,2]]}',
    '#####\nS.\x1b.E\n#####\n',
    '1,1,1\n2,\x1b[31m,3\n1,1,1\n',
])
def test_a_files_content_is_made_printable(tmp_path, text):
    (tmp_path / 'maze.txt').write_text(text, encoding='utf-8')
    assert 'maze.txt: ' in run(tmp_path, 'maze', 'solve', 'maze.txt', '--name', 'other')


def test_the_usage_keeps_its_lines(tmp_path):
    assert run(tmp_path) == run(tmp_path, '--help')
