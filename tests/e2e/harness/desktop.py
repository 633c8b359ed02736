# SPDX-License-Identifier: GPL-3.0-or-later
"""A private X server, window manager, message bus and accessibility registry."""

import contextlib
import ctypes
import fcntl
import os
import signal
import subprocess
import tempfile
from pathlib import Path

import dbus
from gi.repository import Gio, GLib

from .paths import BUILD, GTK_PREFIX
from .waiting import TIMEOUT, wait_for

HERE = Path(__file__).parent
REGISTRY_FOLDERS = ['/usr/libexec', '/usr/lib/at-spi2-core', '/usr/lib']
PR_SET_PDEATHSIG = 1
LIBC = ctypes.CDLL(None)


def spawn(command, **options):
    """Starts a process that cannot outlive this one."""
    return subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL,
                            preexec_fn=lambda: LIBC.prctl(PR_SET_PDEATHSIG, signal.SIGTERM),
                            **options)


class Desktop:
    """A context manager, which ends every process that it started."""

    def __init__(self, width=1400, height=1000):
        self.size = (width, height)
        self._cleanup = contextlib.ExitStack()

    def __enter__(self):
        self.folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix='mm-')))
        self.env = {'PATH': os.environ['PATH'], 'HOME': str(self.folder), 'LANG': 'C.UTF-8',
                    'XDG_RUNTIME_DIR': str(self.folder), 'XDG_DATA_DIRS': str(self._link_data())}
        try:
            self._start_display()
            self._start_bus()
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    def _link_data(self):
        """Returns the system's shared data less its applications, so no link starts a browser."""
        share = self.folder / 'share'
        share.mkdir()
        for name in ('fonts', 'icons', 'mime', 'themes'):
            (share / name).symlink_to(Path('/usr/share', name))
        (share / 'glib-2.0').symlink_to(GTK_PREFIX / 'share/glib-2.0')
        return share

    def _serve(self, *command):
        process = spawn(command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                        text=True)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.terminate)
        return process

    def _start_display(self):
        # Without -r, a key whose release is late on a busy machine would repeat.
        server = self._serve('Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-r',
                             '-dpi', '96', '-screen', '0', '{}x{}x24'.format(*self.size))
        self.env['DISPLAY'] = ':' + server.stdout.readline().strip()
        ready = self.folder / 'managed'
        self._serve('openbox', '--sm-disable', '--config-file', HERE / 'openbox.xml',
                    '--startup', f'touch {ready}')
        wait_for(ready.exists, 'the window manager')

    def _start_bus(self):
        daemon = self._serve('dbus-daemon', '--print-address', '--config-file', HERE / 'bus.conf')
        address = daemon.stdout.readline().strip()
        for name in ('DBUS_SESSION_BUS_ADDRESS', 'DBUS_SYSTEM_BUS_ADDRESS', 'AT_SPI_BUS_ADDRESS'):
            self.env[name] = address
        self.accessibility_bus = dbus.bus.BusConnection(address)
        self._cleanup.callback(self.accessibility_bus.close)
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        registries = (Path(folder, 'at-spi2-registryd') for folder in REGISTRY_FOLDERS)
        self._serve(next(path for path in registries if path.exists()))
        wait_for(lambda: self.owner('org.a11y.atspi.Registry'), 'the accessibility registry')

    def call(self, name, path, method, signature='()', *arguments):
        """Calls a D-Bus method, given as interface.Member, and returns its results."""
        interface, member = method.rsplit('.', 1)
        return self.bus.call_sync(name, path, interface, member, GLib.Variant(signature, arguments),
                                  None, Gio.DBusCallFlags.NONE, int(TIMEOUT * 1000), None).unpack()

    def owner(self, name):
        """Returns the ID of the process that owns a bus name, or None."""
        try:
            return self.call('org.freedesktop.DBus', '/',
                             'org.freedesktop.DBus.GetConnectionUnixProcessID', '(s)', name)[0]
        except GLib.Error:
            return None

    def run(self, *command, check=True):
        """Runs a command on this desktop and returns its output."""
        return subprocess.run([str(word) for word in command], env=self.env, check=check,
                              stdout=subprocess.PIPE, stderr=None if check else subprocess.DEVNULL,
                              text=True, timeout=TIMEOUT).stdout

    def xdotool(self, *words, check=True):
        return self.run('xdotool', *words, check=check)

    def geometry(self, window):
        """Returns (x, y, width, height) of an X window, or None if it has gone."""
        lines = self.run('xwininfo', '-id', window, check=False).splitlines()
        facts = dict(line.strip().split(':', 1) for line in lines if ':' in line)
        keys = ('Absolute upper-left X', 'Absolute upper-left Y', 'Width', 'Height')
        return tuple(int(facts[key]) for key in keys) if 'Width' in facts else None

    def get_clipboard(self):
        return self.run('xclip', '-selection', 'clipboard', '-out', check=False)

    def set_clipboard(self, text):
        source = self.folder / 'clipboard'
        source.write_bytes(text.encode())
        self._serve('xclip', '-quiet', '-selection', 'clipboard', '-in', source)
        wait_for(lambda: self.get_clipboard().splitlines() == text.splitlines(), 'the clipboard')

    def make_locale(self, name):
        """Generates a locale such as fr_FR and returns the variables that select it."""
        path = BUILD / 'e2e-locales' / f'{name}.UTF-8'
        path.parent.mkdir(exist_ok=True)
        # It takes seconds, so it is kept, and shared between the processes of a run.
        with path.with_suffix('.lock').open('w') as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                subprocess.run(['localedef', '-i', name, '-f', 'UTF-8', f'{path}.new'], check=True)
                os.rename(f'{path}.new', path)
        return {'LOCPATH': str(path.parent), 'LANG': path.name}
