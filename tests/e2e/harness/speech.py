# SPDX-License-Identifier: GPL-3.0-or-later
"""What a player without sight hears: from the real Orca, or straight from the accessibility bus."""

import importlib.util
import json
import re
import sys
from pathlib import Path

from gi.repository import Gio, GLib

from .desktop import spawn
from .waiting import wait_for

LAUNCHER = Path(__file__).with_name('orca_launcher.py')


class Listener:
    """A context manager. Enter it before the program starts. Subclasses supply `utterances`."""

    def __init__(self, app):
        self.app = app
        self.keys_pressed = 0
        self._n_heard = 0

    def hear(self, pattern='.'):
        """Waits until what has been said since the last call matches `pattern`, and returns it."""
        __tracebackhide__ = True

        def matching():
            utterances = self.utterances
            text = ' '.join(utterances[self._n_heard:])
            return re.search(pattern, text) and (text, len(utterances))

        text, self._n_heard = self.app.wait(
            matching, lambda: f'{pattern!r} in {self.utterances[self._n_heard:]}')
        return text

    def press(self, key, pattern='.'):
        """Presses a key, and returns what is said in answer once that matches `pattern`."""
        __tracebackhide__ = True
        self.keys_pressed += 1
        self.app.key(key)
        return self.hear(pattern)


class Announcements(Listener):
    """Hears only the announcer, not the changes of focus, and needs no screen reader."""

    def __enter__(self):
        self._texts = []
        self._description = (None, '')
        self._context = GLib.MainContext()
        self._context.push_thread_default()
        self._subscription = self.app.desktop.bus.signal_subscribe(
            None, 'org.a11y.atspi.Event.Object', None, None, None, Gio.DBusSignalFlags.NONE,
            self._on_event)
        self._context.pop_thread_default()
        return self

    def __exit__(self, *exception):
        self.app.desktop.bus.signal_unsubscribe(self._subscription)

    def _on_event(self, bus, sender, path, interface, member, arguments):
        detail, _, _, value, _ = arguments.unpack()
        # With GTK 4.8, an announcement is a description that is set and at once taken back.
        if member == 'Announcement':
            self._texts.append(value)
        elif detail == 'accessible-description':
            if not value and self._description[0] == path and self._description[1]:
                self._texts.append(self._description[1])
            self._description = (path, value)

    @property
    def utterances(self):
        while self._context.iteration(False):
            pass
        return list(self._texts)


class Orca(Listener):
    """Hears all that the real Orca says."""

    @staticmethod
    def is_installed():
        return importlib.util.find_spec('orca') is not None

    @staticmethod
    def speaks_announcements():
        """Tells whether Orca listens for the event that newer versions of GTK send. 43 does not."""
        folder = Path(importlib.util.find_spec('orca').origin).parent
        return 'object:announcement' in (folder / 'scripts/default.py').read_text()

    def __enter__(self):
        home = self.app.home / 'orca'
        home.mkdir()
        # GTK 4.8 warns whenever Orca asks where a widget is on the screen.
        self.app.expected_warnings.append('Screen coordinates not supported')
        self._output = home / 'speech'
        # Without a session bus, Orca does not ask the desktop to turn accessibility on.
        # It needs the system's schemas, while the desktop has those of the GTK under test.
        env = {**self.app.desktop.env, 'HOME': str(home), 'GSETTINGS_BACKEND': 'memory',
               'DBUS_SESSION_BUS_ADDRESS': 'disabled:', 'GDK_BACKEND': 'x11',
               'GSETTINGS_SCHEMA_DIR': '/usr/share/glib-2.0/schemas'}
        with self._output.open('w') as output, (home / 'log').open('w') as log:
            self._process = spawn([sys.executable, '-I', LAUNCHER], env=env, stdout=output,
                                  stderr=log)
        wait_for(lambda: '' in self.utterances or self._process.poll() is not None, 'Orca')
        assert self._process.poll() is None, (home / 'log').read_text()
        self._n_heard = len(self.utterances)
        return self

    def __exit__(self, *exception):
        self._process.kill()
        self._process.wait()

    @property
    def utterances(self):
        *lines, _unfinished = self._output.read_text().split('\n')
        return [json.loads(line) for line in lines]
