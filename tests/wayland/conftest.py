# SPDX-License-Identifier: GPL-3.0-or-later
"""Fixtures: the program under each of Weston's two backends, at scale 1 and 2."""

import shutil

import pytest

from harness import Desktop
from weston import HEIGHT, WIDTH, WaylandApp, Weston

SCALES = (1, 2)
X11_FRAME = 60


@pytest.fixture(scope='session')
def desktop():
    if shutil.which('weston') is None:
        pytest.skip('weston is not installed')
    with Desktop(max(SCALES) * WIDTH + X11_FRAME, max(SCALES) * HEIGHT + X11_FRAME) as desktop:
        yield desktop


@pytest.fixture(params=SCALES, ids='scale-{}'.format)
def scale(request):
    return request.param


@pytest.fixture
def headless_app(desktop, scale):
    """The program, not yet started, where there is no keyboard or pointer. A warning or an unclean
    exit fails the test."""
    with Weston(desktop, 'headless', scale) as weston, WaylandApp(weston) as app:
        yield app


@pytest.fixture
def app(desktop, scale):
    """The same, but with both."""
    with Weston(desktop, 'x11', scale) as weston, WaylandApp(weston) as app:
        yield app
