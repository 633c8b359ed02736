# SPDX-License-Identifier: GPL-3.0-or-later
"""maze convert and maze worksheet, and the options of every command that reads a maze."""

import os
import re
import resource
import shutil
import struct
import subprocess
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

MAZES = Path(__file__).parents[1] / 'fixtures/mazes'
DIGITS = (MAZES / 'digits.txt').read_text()
MEMORY_CAP = 400 << 20

needs_poppler = pytest.mark.skipif(not shutil.which('pdftotext'), reason='needs poppler-utils')


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def maze(*words, status=0, **options):
    """Runs a maze command, and returns its standard error."""
    done = subprocess.run([os.environ['MM_CLI'], 'maze', *map(str, words)], capture_output=True,
                          text=True, env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
                          timeout=60, **options)
    assert done.returncode == status, done.stderr
    return done.stderr


def as_digits(source, *options, **keywords):
    said = maze('convert', source, '-o', 'out.txt', *options, **keywords)
    return Path('out.txt').read_text(), said


def poppler(*words):
    return subprocess.run(words, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize('name', ['art.txt', 'exported.png', 'legend.txt', 'lesson.py', 'sheet.csv',
                                  'pixels.png', 'spaced.txt', 'thin-walls.txt'])
def test_every_format_holds_the_same_maze(name):
    assert as_digits(MAZES / name)[0] == DIGITS


@pytest.mark.parametrize('extension', ['py', 'txt', 'csv', 'png', 'PNG'])
def test_what_is_written_opens_again(extension):
    maze('convert', MAZES / 'art.txt', '-o', f'maze.{extension}')
    assert as_digits(f'maze.{extension}') == (DIGITS, '')


def test_standard_input_is_read():
    assert as_digits('-', input=DIGITS) == (DIGITS, '')


def test_a_parent_folder_is_the_one_that_other_programs_see(monkeypatch):
    Path('real/inner').mkdir(parents=True)
    Path('link').symlink_to('real/inner')
    Path('real/in.txt').write_text(DIGITS)
    Path('in.txt').write_text('203\n')
    assert as_digits('link/../in.txt')[0] == DIGITS

    monkeypatch.setenv('PWD', str(Path('link').absolute()))
    monkeypatch.chdir('link')
    maze('convert', '../in.txt', '-o', '../copy.txt')
    assert Path('../copy.txt').read_text() == DIGITS


def test_two_dashes_end_the_options_wherever_they_stand():
    Path('maze.txt').write_text('203\n')
    Path('-path').write_text('[(0, 0), (0, 1), (0, 2)]')
    maze('check', 'maze.txt', '--', '-path')
    maze('check', '--', 'maze.txt', '-path')


def test_other_mazes_are_named_and_can_be_chosen():
    assert 'corridor' in as_digits(MAZES / 'lesson.py')[1]
    assert as_digits(MAZES / 'lesson.py', '--name', 'corridor')[0] == '11111\n20003\n11111\n'
    assert 'garden, corridor' in maze('convert', MAZES / 'lesson.py', '--name', 'x', '-o', 'a.py',
                                      status=2)


def test_guesses_and_missing_ends_are_reported():
    assert 'walls █, start D, exit A' in as_digits(MAZES / 'spaced.txt')[1]
    assert 'guessed from the gaps' in as_digits(MAZES / 'pixels.png')[1]
    assert 'no start and no exit' in as_digits(MAZES / 'terrain.map')[1]


def test_options_overrule_the_guess():
    swapped = DIGITS.translate(str.maketrans('23', '32'))
    assert as_digits(MAZES / 'spaced.txt', '--wall', '█', '--start-symbol', 'A')[0] == swapped
    assert as_digits(MAZES / 'digits.txt', '--from', '5,6', '--to', '1,0')[0] == swapped
    assert as_digits(MAZES / 'terrain.map', '--from', '1,0', '--to', '5,6') == (DIGITS, '')


@pytest.mark.parametrize('options, cause', [
    (['--from', '0,0'], 'inside a wall'),
    (['--to', '7,1'], 'outside the maze'),
    (['--from', '1'], 'two whole numbers'),
    (['--wall', '%'], '“%”'),
    (['-o', 'maze.doc'], '.py .txt .csv .json .png .svg .pdf'),
])
def test_bad_options_are_explained_and_write_nothing(options, cause):
    assert cause in maze('convert', MAZES / 'digits.txt', '-o', 'a.txt', *options, status=2)
    assert not os.listdir()


def test_unreadable_maze_leaves_the_old_file():
    Path('bad.txt').write_text(DIGITS.replace('1000001', '100001'))
    Path('old.csv').write_text('old')
    assert 'bad.txt: Line 4, column 7' in maze('convert', 'bad.txt', '-o', 'old.csv', status=2)
    assert Path('old.csv').read_text() == 'old'


def png_header(width, height):
    def chunk(kind, data):
        checksum = zlib.crc32(kind + data)
        return struct.pack('>I', len(data)) + kind + data + struct.pack('>I', checksum)
    header = struct.pack('>IIBBBBB', width, height, 1, 0, 0, 0, 0)
    return (b'\x89PNG\r\n\x1a\n' + chunk(b'IHDR', header)
            + chunk(b'IDAT', zlib.compress(bytes(100))) + chunk(b'IEND', b''))


def bmp_header(width, height):
    return b'BM' + struct.pack('<IIIIiiHH', 154, 0, 54, 40, width, height, 1, 24) + bytes(124)


def limit_resources():
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    # A sanitizer reserves terabytes of addresses.
    if not re.search(rb'__[at]san_init', Path(os.environ['MM_CLI']).read_bytes()):
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


@pytest.mark.parametrize('make, cause', [
    (lambda: png_header(20001, 20001), '20000 pixels'),
    (lambda: png_header(20000, 20000), 'cut short'),
    (lambda: bmp_header(20001, 20001), '20000 pixels'),
    (lambda: bmp_header(20000, 20000), 'cut short'),
    (lambda: b'type octile\nheight 10001\nwidth 10001\nmap\n', 'number of rows'),
    (lambda: b'1000000x1000000\n' + DIGITS.encode(), '10001 blocks'),
    (lambda: b'10' * 5_000_000, '10001 blocks'),
    (lambda: b'101\n' * 5_000_000, '10001 blocks'),
    (lambda: b'a = ' + b'[' * 5_000_000, 'limit is 32'),
])
def test_past_a_limit_the_refusal_is_cheap(make, cause):
    Path('big').write_bytes(make())
    assert cause in maze('convert', 'big', '-o', 'a.txt', status=2, preexec_fn=limit_resources)


def test_file_past_the_limit_is_not_read():
    with open('big', 'wb') as file:
        file.truncate((256 << 20) + 1)
    assert '256 MiB' in maze('convert', 'big', '-o', 'a.txt', status=2, preexec_fn=limit_resources)


def test_svg_is_vector_art():
    maze('convert', MAZES / 'thin-walls.txt', '-o', 'a.svg')
    tags = {element.tag.rpartition('}')[2] for element in ElementTree.parse('a.svg').iter()}
    assert 'path' in tags and 'image' not in tags


def test_the_walls_of_a_large_svg_fill_its_page():
    maze('new', '--width', 600, '--height', 510, '--seed', 1, '-o', 'a.svg')
    root = ElementTree.parse('a.svg').getroot()
    assert root.get('width') == '720pt'
    transform = root.find('.//{*}mask//{*}use').get('transform', '')
    scale, _, _, _, left, _ = map(float, re.findall(r'[\d.]+', transform))
    assert left + scale * 1201 + left == pytest.approx(720, abs=0.1)


def worksheet(*options, status=0):
    return maze('worksheet', '--width', 5, '--height', 6, '--seed', 7, '-o', 'a.pdf', *options,
                status=status)


@needs_poppler
@pytest.mark.parametrize('per_page, numbers', [
    (1, ['1', '2', '3', '4', '5']), (2, ['12', '34', '5']), (4, ['1234', '5']), (6, ['12345'])])
def test_worksheets_are_numbered_and_followed_by_their_keys(per_page, numbers):
    worksheet('--count', 5, '--per-page', per_page)
    pages = poppler('pdftotext', 'a.pdf', '-').split('\f')[:-1]
    assert [''.join(sorted(re.findall(r'^\d$', page, re.M))) for page in pages] == numbers * 2
    half = len(numbers)
    assert ['Answer Key' in page for page in pages] == [False] * half + [True] * half
    assert len(poppler('pdfimages', '-list', 'a.pdf').splitlines()) == 2  # only the headings


@needs_poppler
def test_worksheets_take_the_paper_and_repeat_with_the_seed():
    def render(*options):
        worksheet('--count', 1, *options)
        poppler('pdftoppm', '-r', '40', '-H', '400', '-singlefile', 'a.pdf', 'page')
        return Path('page.ppm').read_bytes()

    assert render() == render() != render('--seed', 8)
    assert '(A4)' in poppler('pdfinfo', 'a.pdf')
    render('--paper', 'letter')
    assert '(letter)' in poppler('pdfinfo', 'a.pdf')


@pytest.mark.parametrize('options, cause', [
    ([], '--count'),
    (['--count', 1, '--per-page', 3], '1, 2, 4, 6'),
    (['--count', 1, '--paper', 'a3'], 'a4, letter'),
    (['--count', 1, '--width', 101], '1 to 100'),
    (['--count', 1, '-o', 'a.png'], 'OUT.pdf'),
])
def test_bad_worksheet_options_are_explained(options, cause):
    assert cause in worksheet(*options, status=2)
    assert not os.listdir()
