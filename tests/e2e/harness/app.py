# SPDX-License-Identifier: GPL-3.0-or-later
"""The program under test: its life, its input and what it shows."""

import contextlib
import gettext
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from .control import Control, find_application
from .desktop import spawn
from .grid import Grid
from .paths import APP_ID, BUILD, DOMAIN, PROGRAM, SOURCE
from .waiting import TIMEOUT, wait_for

OBJECT_PATH = '/' + APP_ID.replace('.', '/')
COMPLAINT = re.compile(r'WARNING|CRITICAL|ERROR|Sanitizer|runtime error')
CONVERSION = re.compile(r"%[\d$'.]*[a-z]")
FRAME_SECONDS = 0.02
TOOLTIP_DELAY_SECONDS = 0.5
LEAK_SUPPRESSIONS = SOURCE / 'tests/leaks/libraries.supp'
INHERITED = ('ASAN_OPTIONS', 'TSAN_OPTIONS', 'GDK_PIXBUF_MODULE_FILE')


def plain(label):
    return label.replace('_', '')


def to_variant(value):
    if isinstance(value, GLib.Variant):
        return value
    return GLib.Variant({bool: 'b', int: 'i', float: 'd', str: 's'}[type(value)], value)


class App:
    """A user's folders and the program that runs in them. As a context manager, it ends by quitting
    the program, and fails if that was not clean."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.home = Path(tempfile.mkdtemp(prefix='home-', dir=desktop.folder))
        self.config_dir = self.home / '.config'
        self.data_dir = self.home / '.local/share'
        self.state_dir = self.home / '.local/state'
        self.process = None
        self.expected_warnings = []
        self.board = Grid(self, 'Board', lambda column, row: (column - 1, row - 1))
        self.maze = Grid(self, 'Maze', lambda row, column: (column, row))
        self.env = {
            **desktop.env,
            'HOME': str(self.home),
            'XDG_CACHE_HOME': str(desktop.folder / 'cache'),
            'GSETTINGS_BACKEND': 'keyfile',
            'GSETTINGS_SCHEMA_DIR': str(BUILD / 'data'),
            'MM_LOCALE_DIR': str(BUILD / 'po'),
            'GDK_BACKEND': 'x11',
            'GDK_DEBUG': 'gl-disable',
            'GDK_DISABLE': 'gl,vulkan',
            'GSK_RENDERER': 'cairo',
            'GIO_USE_VFS': 'local',
            'GIO_USE_VOLUME_MONITOR': 'unix',
            'GTK_PRINT_BACKENDS': 'file',
            'G_DEBUG': 'gc-friendly',
            'G_SLICE': 'always-malloc',
            'LSAN_OPTIONS': f'suppressions={LEAK_SUPPRESSIONS}:print_suppressions=0',
            'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
        }
        self.env.update((name, os.environ[name]) for name in INHERITED if name in os.environ)
        self._log = self.home / 'stderr.log'
        self._translations = {}
        self.set_gtk_settings()

    def __enter__(self):
        return self

    def __exit__(self, kind, *exception):
        try:
            if self.process and kind is None:
                self.quit()
        finally:
            if self.process:
                self.process.kill()
                self.process.wait()
            shutil.rmtree(self.home)

    # Before the start

    def set_gtk_settings(self, **settings):
        """Writes GTK's settings, as in gtk_font_name='Sans 16'. Animations are off by default."""
        settings = {'gtk_enable_animations': 'false', 'gtk_cursor_blink': 'false',
                    'gtk_font_name': 'Cantarell 11', 'gtk_long_press_time': 60000, **settings}
        self.write('.config/gtk-4.0/settings.ini', '[Settings]\n' + ''.join(
            f'{key.replace("_", "-")}={value}\n' for key, value in settings.items()))

    def set_settings(self, **settings):
        """Sets the program's GSettings keys, as in mines_level='expert'."""
        for key, value in settings.items():
            self.run('gsettings', 'set', APP_ID, key.replace('_', '-'), to_variant(value))

    def get_setting(self, key):
        return GLib.Variant.parse(None, self.run('gsettings', 'get', APP_ID, key)).unpack()

    def set_locale(self, name):
        """Runs in a locale such as fr_FR from now on. Controls are still found by English name."""
        self.env.update(self.desktop.make_locale(name))
        folder = self.env.get('MM_LOCALE_DIR', BUILD / 'po')
        catalogue = gettext.translation(DOMAIN, folder, [name], fallback=True)
        self._translations = {}
        for source, translation in getattr(catalogue, '_catalog', {}).items():
            if isinstance(source, str):
                english = plain(source.rpartition('\x04')[2])
                self._translations.setdefault(english, []).append(plain(translation))

    def translate(self, message):
        return self._translations.get(message, [message])[0]

    def pattern_of_messages(self, opening):
        """Returns a pattern for the messages that start with `opening` in English."""
        formats = [text for english, texts in self._translations.items()
                   if english.startswith(opening) for text in texts] or [opening]
        return re.compile('|'.join('.+'.join(map(re.escape, CONVERSION.split(text)))
                                   for text in formats))

    def write(self, name, content):
        """Writes text or bytes to a file under the home folder, and returns its path."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run(self, *command):
        """Runs a command, such as a second launch, as this user, and returns its output."""
        return subprocess.run([str(word) for word in command], env=self.env, cwd=self.home,
                              check=True, stdout=subprocess.PIPE, text=True, timeout=TIMEOUT).stdout

    # Life

    def start(self, *arguments, command=(PROGRAM,)):
        """Starts the program and waits until its window has the focus."""
        with self._log.open('w') as log:
            self.process = spawn([*command, *arguments], env=self.env, cwd=self.home, stdout=log,
                                 stderr=log)
        self.pid = self.wait(lambda: self.desktop.owner(APP_ID), 'the program')
        self.root = self.wait(lambda: find_application(self.desktop, self.pid), 'its widgets')
        self.window = self.wait(lambda: self.root.children, 'the window')[0]
        self.wait(self.active_window, 'the focus')
        self.board.forget()
        self.maze.forget()
        self.settle()
        return self

    @property
    def log(self):
        """What the program has printed since it started."""
        return self._log.read_text(errors='replace')

    def wait_exit(self, status=0):
        """Waits for the program to end with `status`, having printed no warning."""
        ended = self.process.wait(TIMEOUT)
        self.process = None
        self.desktop.xdotool('mouseup', 1, 'mouseup', 2, 'mouseup', 3, 'mousemove', 0, 0)
        wait_for(lambda: not self.desktop.owner(APP_ID), 'the bus name to be free')
        assert ended == status, f'exit status {ended}\n{self.log}'
        assert not [line for line in self.log.splitlines() if COMPLAINT.search(line)
                    and not any(text in line for text in self.expected_warnings)], self.log

    def _wait_for_tooltip_timer(self):
        """GTK 4.8 prints a critical message if the timer that the pointer started over a popover
        runs out while the program quits. A popover is an X window but no top-level control."""
        if len(self.x_windows()) > max(len(self.root.children), 1):
            time.sleep(TOOLTIP_DELAY_SECONDS)
            self.settle()

    def quit(self):
        if self.process.poll() is None:
            self._wait_for_tooltip_timer()
            try:
                self._call_actions('app.quit', 'Activate', '(sava{sv})', [], {})
            except GLib.Error:
                pass  # It may be gone before it answers; its status tells the rest.
        self.wait_exit()

    def kill(self, number=signal.SIGKILL):
        """Ends the program by SIGKILL, or by a signal on which it must quit cleanly."""
        os.kill(self.pid, number)
        self.wait_exit(-number if number == signal.SIGKILL else 0)

    def open(self, path):
        """Hands a file to the running program, as a file manager would."""
        self.desktop.call(APP_ID, OBJECT_PATH, 'org.gtk.Application.Open', '(assa{sv})',
                          [Path(path).as_uri()], '', {})

    def restart(self, *arguments):
        self.quit()
        return self.start(*arguments)

    # Waiting

    def wait(self, condition, what=None):
        """As wait_for(), but fails at once if the program has died."""
        __tracebackhide__ = True

        def while_alive():
            assert not self.process.poll(), f'exit status {self.process.returncode}\n{self.log}'
            return condition()
        return wait_for(while_alive, what)

    def _thread_clock(self, thread=None):
        """Returns how long a thread, by default the main one, has run, or None if it has more to do
        now."""
        task = Path(f'/proc/{self.pid}/task/{thread or self.pid}')
        asleep = (task / 'stat').read_text().rpartition(') ')[2].startswith('S')
        return (task / 'status').read_text().partition('voluntary_ctxt')[2] if asleep else None

    def settle(self):
        """Waits until the input sent so far is handled and drawn: the main thread sleeps through a
        whole frame. That never happens during an animation, so a few tries are enough. It does not
        wait for work in other threads."""
        for _ in range(8):
            before = self.wait(self._thread_clock, 'the program to rest')
            time.sleep(FRAME_SECONDS)
            if self._thread_clock() == before:
                return

    def wait_for_background_work(self):
        """Waits until every thread sleeps, and the window has shown their results."""
        def all_asleep():
            with contextlib.suppress(OSError):  # a thread has just ended
                return all(map(self._thread_clock, os.listdir(f'/proc/{self.pid}/task')))

        def resting():
            if all_asleep():
                self.settle()
                return all_asleep()
        self.wait(resting, 'the background work to end')

    # Reading

    @property
    def gtk_version(self):
        return tuple(map(int, self.root.get('Application.Version').split('.')[:2]))

    @property
    def names_menu_items(self):
        """Tells whether this GTK gives menu items an accessible name. GTK 4.22 does not."""
        return self.gtk_version != (4, 22)

    def _walk(self, within):
        for top in [within] if within else reversed(self.root.children):
            yield from top.walk()

    def _search(self, name, role, within):
        def matches(control):
            if role is not None and control.role != role:
                return False
            if isinstance(name, re.Pattern):
                return name.search(control.name)
            return name is None or control.name in self._translations.get(name, [name])

        return (control for control in self._walk(within)
                if matches(control) and control.is_showing)

    def find_all(self, name=None, role=None, within=None):
        """Returns the controls that show now, those of the newest window first. `name` is in
        English and without a mnemonic, or is a compiled pattern to search for."""
        return list(self._search(name, role, within))

    def find_first(self, name=None, role=None, within=None):
        """Returns the first of those, preferring one that is more than a label, or else None."""
        first = None
        for control in self._search(name, role, within):
            if role or control.role not in ('label', 'panel', 'filler'):
                return control
            first = first or control
        return first

    def find(self, name=None, role=None, within=None):
        """Waits for find_first() to find a control."""
        __tracebackhide__ = True
        return self.wait(lambda: self.find_first(name, role, within),
                         lambda: f'{role or "a control"} {name!r} in\n{self.root.dump()}')

    def wait_gone(self, name=None, role=None):
        __tracebackhide__ = True
        self.wait(lambda: not self.find_first(name, role), f'{name or role!r} to go')

    def labels(self, within=None):
        """Returns the text of every label that shows."""
        return [label.text for label in self.find_all(role='label', within=within)]

    def wait_text(self, text):
        """Waits for a label that contains `text` or a compiled pattern, and returns its text."""
        __tracebackhide__ = True
        if not isinstance(text, re.Pattern):
            text = re.compile(re.escape(self.translate(text)))

        def search():
            return next((found for control in self._walk(None) if control.role == 'label'
                         and text.search(found := control.text) and control.is_showing), None)
        return self.wait(search, lambda: f'{text.pattern!r} among {self.labels()}')

    def _active_title(self):
        return self.desktop.xdotool('getactivewindow', 'getwindowname', check=False).strip()

    def active_window(self):
        """Returns the window that has the focus, or None."""
        title, windows = self._active_title(), self.root.children
        # GTK 4.8 sets this state on windows but not on dialogs.
        return next(iter([window for window in windows if window.has('active')]
                         or [window for window in windows if window.name == title]), None)

    def wait_window(self, title=None):
        """Waits until the window with `title`, by default the main one, has the focus."""
        __tracebackhide__ = True
        titles = self._translations.get(title, [title]) if title else [self.window.name]
        self.wait(lambda: self._active_title() in titles, f'{titles[0]!r} to have the focus')
        self.settle()
        return self.active_window()

    def x_windows(self):
        """Returns (X window, title) for the windows and popovers that show."""
        ids = self.desktop.xdotool('search', '--all', '--onlyvisible', '--pid', self.pid,
                                   '--name', '', check=False).split()
        return [(id, self.desktop.xdotool('getwindowname', id, check=False).strip()) for id in ids]

    def x_window(self, window=None):
        """Returns the X window of a top-level control, by default the main one."""
        window = window or self.window
        return self.wait(lambda: [id for id, title in self.x_windows() if title == window.name],
                         f'the X window of {window}')[-1]

    def _find_surface(self, control):
        """Returns the geometry of the X window that `control` is drawn on, and the popover or
        window that fills it."""
        *holders, top = control.ancestors()
        holder = next((holder for holder in holders[1:] if holder.is_popover), top)
        size = holder.extents[2:]
        # Sizes tell apart popovers, tooltips and message dialogs, which have no title of their own.
        fitting = [(title == holder.name, geometry) for id, title in self.x_windows()
                   if (geometry := self.desktop.geometry(id))
                   and all(0 <= outer - inner <= 16 for outer, inner in zip(geometry[2:], size))]
        return (max(fitting)[1], holder) if fitting else None

    def screen_extents(self, control):
        """Returns (x, y, width, height) on the screen."""
        (left, top, outer_width, outer_height), holder = self.wait(
            lambda: self._find_surface(control), f'the X window of {control}')
        origin_x, origin_y, inner_width, inner_height = holder.extents
        x, y, width, height = control.extents
        if holder.parent is self.root:
            # Later versions of GTK count the border in the window's size, and take it off twice.
            origin_x, origin_y = 2 * origin_x, 2 * origin_y
        # GTK measures from inside the border, which is equally wide on all sides.
        return (left + (outer_width - inner_width) // 2 + x - origin_x,
                top + (outer_height - inner_height) // 2 + y - origin_y, width, height)

    def screenshot(self, path, window=None, whole_screen=False):
        """Saves a PNG of the main window, with whatever lies over it, or of another window."""
        self.settle()
        x, y, width, height = self.screen_extents(window or self.window)
        crop = [] if whole_screen else ['-crop', f'{width}x{height}+{x}+{y}', '+repage']
        self.desktop.run('import', '-silent', '-window', 'root', *crop, '-strip', path)
        return path

    # Input. Each returns once the program has handled it.

    def send(self, *words):
        """Runs xdotool, as in send('mousedown', 1) or send('keydown', 'Right')."""
        self.desktop.xdotool(*words)
        self.settle()

    def key(self, *keys):
        """Presses keys such as 'Right', 'f' or 'ctrl+shift+z' in turn."""
        self.send('key', '--delay', 0, *keys)

    def type(self, text):
        self.send('type', '--delay', 0, '--', text)

    def move_pointer(self, x, y):
        self.send('mousemove', x, y)

    def click_at(self, x, y, button=1):
        self.send('mousemove', x, y, 'mousedown', button, 'mouseup', button)

    def click(self, target, role=None, within=None, button=1):
        """Clicks a control, or the one with that name, once it is sensitive."""
        __tracebackhide__ = True
        control = target if isinstance(target, Control) else self.find(target, role, within)
        self.wait(lambda: control.has('sensitive'), f'{control} to be sensitive')
        self.settle()
        x, y, width, height = self.screen_extents(control)
        self.click_at(x + width // 2, y + height // 2, button)

    def fill(self, target, text, role=None):
        """Replaces the content of an entry, a spin button or a text view by typing."""
        control = target if isinstance(target, Control) else self.find(target, role)
        x, y, width, height = self.screen_extents(control)
        self.click_at(x + width // 4, y + height // 2)
        self.key('ctrl+a', 'BackSpace')
        self.type(str(text))

    def resize(self, width, height):
        """Resizes the main window, and returns the size that it took."""
        window = self.x_window()
        _, _, outer_width, outer_height = self.desktop.geometry(window)
        inner_width, inner_height = self.size_of(self.window)
        if (width, height) != (inner_width, inner_height):
            self.send('windowmove', window, 0, 0, 'windowsize', '--sync', window,
                      width + outer_width - inner_width, height + outer_height - inner_height)
        return self.size_of(self.window)

    @staticmethod
    def size_of(window):
        """Returns a window's size without the border, which later versions of GTK count in."""
        x, y, width, height = window.extents
        return width + 2 * x, height + 2 * y

    # Actions, named as in 'app.quit' and 'win.new'

    def _call_actions(self, action, method, signature, *arguments):
        scope, name = action.split('.', 1)
        path = OBJECT_PATH if scope == 'app' else OBJECT_PATH + '/window/1'
        names = [name] if name else []
        return self.desktop.call(APP_ID, path, 'org.gtk.Actions.' + method, signature,
                                 *names, *arguments)

    def actions(self):
        """Returns {name: (enabled, parameter type, [state])} for every action there is now."""
        return {scope + name: facts for scope in ('app.', 'win.')
                for name, facts in self._call_actions(scope, 'DescribeAll', '()')[0].items()}

    def is_enabled(self, action):
        return self.actions().get(action, [False])[0]

    def action_state(self, action):
        return self.actions()[action][2][0]

    def send_action(self, action, *parameter):
        """Activates an action, enabled or not, without waiting for anything."""
        self._call_actions(action, 'Activate', '(sava{sv})', list(map(to_variant, parameter)), {})

    def activate(self, action, *parameter):
        """Activates an action once it is enabled."""
        __tracebackhide__ = True
        self.wait(lambda: self.is_enabled(action), f'{action} to be enabled')
        self.send_action(action, *parameter)
        self.settle()
