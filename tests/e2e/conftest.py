# SPDX-License-Identifier: GPL-3.0-or-later
"""Fixtures: one desktop a process, and fresh user folders a test."""

import os
import re
import sys
from pathlib import Path

import pytest

from harness import BUILD, App, Desktop, portal as portal_server, wait_for
from harness.desktop import spawn


@pytest.fixture(scope='session')
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def app(desktop):
    """The program, not yet started. A warning or an unclean exit fails the test."""
    with App(desktop) as app:
        yield app


class Portal:
    def __init__(self, folder):
        self.folder = folder

    def answer(self, method, path):
        """Has 'OpenFile' or 'SaveFile' choose `path` from now on."""
        (self.folder / 'next').write_text(str(path))
        (self.folder / 'next').replace(self.folder / method)

    @property
    def requests(self):
        return (self.folder / 'log').read_text().split()


@pytest.fixture
def portal(app, tmp_path_factory):
    """Has the program use a portal in place of GTK's own file choosers and print dialog."""
    folder = tmp_path_factory.mktemp('portal')
    app.env['GDK_DEBUG'] += ',portals'
    with (folder / 'log').open('w') as log, spawn(
            [sys.executable, '-I', portal_server.__file__, folder], env=app.desktop.env,
            stdout=log) as server:
        try:
            wait_for(lambda: app.desktop.owner(portal_server.NAME) == server.pid, 'the portal')
            yield Portal(folder)
        finally:
            server.terminate()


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
