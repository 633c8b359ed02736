# SPDX-License-Identifier: GPL-3.0-or-later
"""Fixtures: one desktop a process, and fresh user folders a test."""

import os
import re
from pathlib import Path

import pytest

from harness import BUILD, App, Desktop


@pytest.fixture(scope='session')
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def app(desktop):
    """The program, not yet started. A warning or an unclean exit fails the test."""
    with App(desktop) as app:
        yield app


@pytest.fixture
def corpus():
    """The folder of other people's files; without it, the test is skipped."""
    if 'MM_CORPUS_DIR' not in os.environ:
        pytest.skip('MM_CORPUS_DIR is not set')
    return Path(os.environ['MM_CORPUS_DIR']).resolve()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    """Keeps a picture of the screen on which a test failed."""
    report = (yield).get_result()
    if report.failed and call.when == 'call' and 'app' in item.funcargs:
        path = BUILD / 'e2e-failures' / (re.sub(r'\W+', '-', item.name) + '.png')
        path.parent.mkdir(exist_ok=True)
        item.funcargs['app'].desktop.run('import', '-silent', '-window', 'root', path, check=False)
        report.sections.append(('screenshot', str(path)))
