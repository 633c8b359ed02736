# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives a desktop to the C tests of widgets, which are skipped without one."""

import re

import pytest

from harness import BUILD, SOURCE

SOURCES = [path for path in sorted(SOURCE.glob('tests/ui/*.c'))
           if re.search('mm_test_run_on_desktop|MM_TEST_DESKTOP', path.read_text())]


@pytest.mark.parametrize('source', SOURCES, ids=lambda path: path.stem)
def test_widget(app, source):
    app.env.update(MM_TEST_DESKTOP='1', GTK_A11Y='none', GSETTINGS_BACKEND='memory')
    report = app.run(BUILD / 'tests' / f'ui_{source.stem}'.replace('-', '_'))
    passed = re.findall(r'^ok \d+ \S+$', report, re.MULTILINE)
    assert len(passed) >= source.read_text().count('g_test_add') > 0 and 'SKIP' not in report
