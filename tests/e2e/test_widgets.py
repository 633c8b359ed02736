# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives a desktop to the C tests of widgets, and checks that every C test program has tests."""

import re

import pytest

from harness import BUILD, SOURCE

PROGRAMS = sorted(SOURCE.glob('tests/**/test-*.c'))
SOURCES = [path for path in PROGRAMS
           if re.search('mm_test_run_on_desktop|MM_TEST_DESKTOP', path.read_text())]


def run(app, source, *arguments):
    name = re.sub(r'\W', '_', str(source.relative_to(SOURCE / 'tests').with_suffix('')))
    app.env.update(MM_TEST_DESKTOP='1', GTK_A11Y='none', GSETTINGS_BACKEND='memory',
                   G_TEST_SRCDIR=str(SOURCE / 'tests'), G_TEST_BUILDDIR=str(BUILD / 'tests'))
    return app.run(BUILD / 'tests' / name, *arguments)


@pytest.mark.smoke
def test_every_program_registers_a_test(app):
    """GLib and Meson both accept a program that runs no test."""
    assert SOURCES
    for source in PROGRAMS:
        assert re.search(r'^(# )?/\S+$', run(app, source, '-l'), re.MULTILINE), source


@pytest.mark.smoke
@pytest.mark.parametrize('source', SOURCES, ids=lambda path: path.stem)
def test_widget(app, source):
    report = run(app, source)
    passed = re.findall(r'^ok \d+ \S+$', report, re.MULTILINE)
    assert len(passed) >= source.read_text().count('g_test_add') > 0 and 'SKIP' not in report
