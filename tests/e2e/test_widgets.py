# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives a desktop to the C tests of widgets, which are skipped without one."""

import pytest

from harness import BUILD


@pytest.mark.parametrize('name', ['grid_view', 'maze_referee'])
def test_widget(app, name):
    app.env.update(MM_TEST_DESKTOP='1', GTK_A11Y='none', GSETTINGS_BACKEND='memory')
    report = app.run(BUILD / f'tests/ui_test_{name}')
    assert 'ok 1' in report and 'SKIP' not in report
