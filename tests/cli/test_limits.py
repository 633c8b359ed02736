# SPDX-License-Identifier: GPL-3.0-or-later
"""Input past a limit is refused at once: with little memory, little time, and the limit named."""

import json
import os
import re
import resource
import struct
import subprocess
import zlib

import pytest

from harness.paths import BUILD, CLI

MIB = 1 << 20
MEMORY_CAP = 96 * MIB
CPU_SECONDS = 2

BOARD = ('mines', 'info')
POSITION = ('mines', 'analyze')
MAZE = ('maze', 'solve')


@pytest.fixture(autouse=True, scope='module')
def unsanitized():
    options = json.loads((BUILD / 'meson-info/intro-buildoptions.json').read_text())
    if any(option['name'] == 'b_sanitize' and option['value'] not in ('none', [])
           for option in options):
        pytest.skip('a sanitizer cannot start under a memory cap')


def refusal(*arguments, memory=MEMORY_CAP, stdin=subprocess.DEVNULL):
    """Returns the message, with its numbers' digits ungrouped."""
    def confine():
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    result = subprocess.run([CLI, *map(str, arguments)], stdin=stdin, capture_output=True,
                            text=True, preexec_fn=confine, env={**os.environ, 'LC_ALL': 'C.UTF-8'})
    assert (result.returncode, result.stdout) == (2, ''), result.stderr
    return re.sub(r'(?<=\d),(?=\d{3})', '', result.stderr).replace('\N{NO-BREAK SPACE}', ' ')


def png(width, height, depth=8, colour_type=6, pixels=bytes(1000)):
    def chunk(kind, data):
        body = kind + data
        return struct.pack('>I', len(data)) + body + struct.pack('>I', zlib.crc32(body))
    header = struct.pack('>IIBBBBB', width, height, depth, colour_type, 0, 0, 0)
    return (b'\x89PNG\r\n\x1a\n' + chunk(b'IHDR', header)
            + chunk(b'IDAT', zlib.compress(pixels)) + chunk(b'IEND', b''))


@pytest.mark.parametrize('command, limit', [(BOARD, 64), (POSITION, 64), (MAZE, 256)])
def test_file_too_large(tmp_path, command, limit):
    with (tmp_path / 'huge').open('wb') as file:
        file.truncate(limit * MIB + 1)
    assert re.search(rf'\b{limit}(\.0)? MiB', refusal(*command, tmp_path / 'huge'))


@pytest.mark.parametrize('command, limit', [(BOARD, 64), (MAZE, 256)])
def test_endless_input(command, limit):
    with open('/dev/zero', 'rb') as zeros:
        message = refusal(*command, '-', stdin=zeros, memory=2 * limit * MIB + MEMORY_CAP)
    assert re.search(rf'\b{limit}(\.0)? MiB', message)


PAST_A_SIDE = {
    'wide-board': (BOARD, b'*' + b'.' * 1000 + b'\n', 1000),
    'tall-board': (BOARD, b'*.\n' * 1001, 1000),
    'very-tall-board': (BOARD, b'*.\n' * 5_000_000, 1000),
    'wide-replay': (BOARD, b'RawVF_Version: Rev6\nWidth: 999999999\nHeight: 999999999\n'
                           b'Mines: 1\nBoard:\n*0\nEvents:\n', 1000),
    'wide-position': (POSITION, b'2000000000x2000000000x1\nHH\n', 1000),
    'wide-maze': (MAZE, b'2' + b'0' * 10000 + b'3\n', 10001),
    'tall-maze': (MAZE, b'21\n' + b'01\n' * 10000 + b'31\n', 10001),
    'very-tall-maze': (MAZE, b'21\n' + b'01\n' * 5_000_000 + b'31\n', 10001),
    'wide-list': (MAZE, b'lab = [[2,' + b'0,' * 5_000_000 + b'3]]\n', 10001),
    'tall-list': (MAZE, b'lab = [[2],' + b'[0],' * 3_000_000 + b'[3]]\n', 10001),
    'wide-picture': (MAZE, png(20001, 20), 20000),
    'vast-picture': (MAZE, png(900_000, 900_000), 20000),
}


@pytest.mark.parametrize('case', PAST_A_SIDE)
def test_side_too_long(tmp_path, case):
    command, content, limit = PAST_A_SIDE[case]
    (tmp_path / 'input').write_bytes(content)
    assert re.search(rf'\b{limit}\b', refusal(*command, tmp_path / 'input'))


def blank_png(side):
    """Returns a whole picture of one bit a pixel."""
    return png(side, side, depth=1, colour_type=0, pixels=bytes((1 + side // 8) * side))


TOO_MANY_PIXELS = {
    'png': lambda: blank_png(20000),
    'gif': lambda: b'GIF89a' + struct.pack('<HH', 11000, 11000) + bytes(20),
    'tiff': lambda: b'MM\0*' + struct.pack('>IH' + 2 * 'HHII', 8, 2, 256, 4, 1, 11000,
                                           257, 4, 1, 11000),
    'webp': lambda: b'RIFF\0\0\0\0WEBPVP8X' + bytes(8) + 2 * (11000).to_bytes(3, 'little'),
    'netpbm': lambda: b'P5\n11000 11000\n255\n' + bytes(5000),
}


@pytest.mark.parametrize('case', TOO_MANY_PIXELS)
def test_too_many_pixels(tmp_path, case):
    (tmp_path / 'input').write_bytes(TOO_MANY_PIXELS[case]())
    assert '110 million pixels' in refusal(*MAZE, tmp_path / 'input')


ABSURD = {
    'nested-lists': (MAZE, b'lab = ' + b'[' * 2_000_000 + b'0' + b']' * 2_000_000),
    'nested-tuples': (MAZE, b'lab = ' + b'(' * 2_000_000),
    'multiplied-list': (MAZE, b'lab = [[0] * 2000000000] * 2000000000\n'),
    'picture-without-pixels': (MAZE, png(19000, 19000)),
    'board-without-mines': (BOARD, b'\xff\xff\xfd\x00\1\1'),
    'replay-without-sections': (BOARD, b'*rmv\0\1' + b'\xff' * 22),
    'replay-without-rows': (BOARD, b'Width: 1000\nHeight: 1000\nMines: 9\nBoard:\n*\n'),
}


@pytest.mark.parametrize('case', ABSURD)
def test_absurd_file(tmp_path, case):
    command, content = ABSURD[case]
    (tmp_path / 'input').write_bytes(content)
    assert str(tmp_path / 'input') in refusal(*command, tmp_path / 'input')


@pytest.mark.parametrize('arguments, limit', [
    ('mines new --width 1001 --height 9 --mines 1', '1000'),
    ('mines autoplay --width 9 --height 1001 --mines 1 --rule safe --games 1', '1000'),
    ('maze new --width 5001 --height 9', '5000|10001'),
])
def test_request_too_large(arguments, limit):
    assert re.search(rf'\b({limit})\b', refusal(*arguments.split()))
