# SPDX-License-Identifier: GPL-3.0-or-later
"""What exported and printed mazes and worksheets show."""

import subprocess

from test_maze_io import DIGITS, needs_poppler, pages, print_to_file, save, start


def export(*format_keys):
    def action(app):
        app.activate('win.export')
        app.wait_window('Export')
        app.key(*format_keys, 'alt+e')
    return action


def count_red_pixels(pdf):
    pixels = subprocess.run(['pdftoppm', '-r', '30', pdf], capture_output=True, check=True).stdout
    pixels = pixels.split(b'\n', 3)[3]
    return sum(red > 200 and green < 100 for red, green in zip(pixels[::3], pixels[1::3]))


@needs_poppler
def test_exports_show_values_and_coordinates(app, portal):
    app.set_settings(maze_show_values=True)
    start(app, 'digits.txt')
    app.wait_text('Opened')
    rows = DIGITS.split()
    coordinates = ''.join(map(str, [*range(len(rows)), *range(len(rows[0]))]))
    page, = pages(save(app, portal, 'a.pdf', export()))
    assert sorted(''.join(page.split())) == sorted(''.join(rows) + coordinates)

    exported = save(app, portal, 'values.png', export())
    assert exported.read_bytes() != save(app, portal, 'plain.png').read_bytes()


@needs_poppler
def test_export_prints_the_solution(app):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    app.activate('win.export')
    app.wait_window('Export')
    app.key('alt+s', 'alt+p')
    assert count_red_pixels(print_to_file(app)) > 20


def test_worksheets_say_when_mazes_repeat(app):
    start(app, 'digits.txt')
    app.wait_text('Opened')
    app.activate('win.worksheets')
    app.wait_window('Worksheets')
    app.key('alt+w', 'ctrl+a', '1', 'Tab')
    app.wait_text('Only 1 maze of this size was found')
