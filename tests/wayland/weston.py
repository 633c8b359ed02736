# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the program under Weston, a Wayland compositor, and reads what Weston shows of it.

Weston's headless backend has neither keyboard nor pointer, and GTK opens no popover without them.
Its x11 backend, in a window of the desktop's X server, passes xdotool's input on as Wayland events.
The program is given no X display in either case. Positions are in logical pixels.
"""

import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from harness import App, wait_for
from harness.app import FRAME_SECONDS
from harness.desktop import spawn
from harness.waiting import TIMEOUT

WIDTH, HEIGHT = 1100, 760
SETTLE_TRIES = 20

# Well over half of a colour channel's range, and more such steps than come about by chance.
STEEP_STEP = 150
ENOUGH_STEPS = 20

# A key whose release is late on a busy machine must not repeat.
CONFIGURATION = '''\
[shell]
panel-position=none
background-color=0xff000000
startup-animation=none
close-animation=none
[keyboard]
repeat-rate=0
[input-method]
path=
'''

BOX = r'\((-?\d+), (-?\d+)\) -> \((-?\d+), (-?\d+)\)'
VIEW = re.compile(r'View \d+ \(role (?P<role>xdg_\w+), .*\n(?:\t\t.*\n)+')
CURSOR = re.compile(r'role wl_pointer-cursor.*\n\t\tposition: ' + BOX)
LABEL = re.compile(r" window '(.*)' of (\S+), 0x")


class Surface(NamedTuple):
    """A window or a popup. `box` is (x, y, width, height), without a window's shadow."""
    is_popup: bool
    title: str
    app_id: str
    box: tuple


def read_surface(view):
    """Returns the Surface that a match of VIEW describes."""
    label = LABEL.search(view[0])
    is_popup = view['role'] == 'xdg_popup'
    opaque = not is_popup and re.search('opaque: ' + BOX, view[0])
    left, top, right, bottom = map(int, (opaque or re.search('position: ' + BOX, view[0])).groups())
    return Surface(is_popup, *(label.groups() if label else ('', '')),
                   (left, top, right - left, bottom - top))


class Picture:
    """A part of a screenshot, in device pixels."""

    def __init__(self, path, crop):
        self.width, height = crop[2:]
        self._rgb = subprocess.run(
            ['convert', path, '-crop', '{2}x{3}{0:+}{1:+}'.format(*crop), '-depth', '8', 'rgb:-'],
            check=True, stdout=subprocess.PIPE).stdout
        assert len(self._rgb) == 3 * self.width * height, f'{crop} is not on the screen'

    def share(self, has_color):
        """Returns the fraction of the pixels for which `has_color(red, green, blue)` holds. Every
        eleventh pixel is enough to tell."""
        sample = list(zip(self._rgb[0::33], self._rgb[1::33], self._rgb[2::33]))
        return sum(has_color(*pixel) for pixel in sample) / len(sample)

    def is_sharp(self):
        """Tells whether the picture was drawn at this resolution. Doubling a smaller one smoothly
        spreads each edge over two steps, so none is steep. Doubling its pixels leaves steep steps
        only in every other column."""
        red = self._rgb[0::3]
        steep = Counter(index % self.width % 2 for index, (left, right)
                        in enumerate(zip(red, red[1:])) if abs(left - right) > STEEP_STEP
                        and (index + 1) % self.width != 0)
        return min(steep[0], steep[1]) >= ENOUGH_STEPS


class Weston:
    """A compositor with one output, as a context manager. `backend` is 'headless' or 'x11'."""

    def __init__(self, desktop, backend, scale):
        self.desktop = desktop
        self.backend = backend
        self.scale = scale

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix='weston-', dir=self.desktop.folder))
        self.socket = self.folder / 'socket'
        self._env = {**self.desktop.env, 'XDG_RUNTIME_DIR': str(self.folder),
                     'WAYLAND_DISPLAY': self.socket.name}
        (self.folder / 'weston.ini').write_text(CONFIGURATION)
        self._process = spawn(
            ['weston', f'--backend={self.backend}-backend.so', '--use-pixman', '--debug',
             f'--width={WIDTH}', f'--height={HEIGHT}', f'--scale={self.scale}', '--idle-time=0',
             f'--socket={self.socket.name}', f'--config={self.folder}/weston.ini',
             f'--log={self.folder}/log'],
            env=self._env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: 'background for output' in self._describe_scene(check=False),
                 lambda: 'Weston, which logged\n' + (self.folder / 'log').read_text())
        if self.backend == 'x11':
            self._origin = wait_for(self._find_x11_window, 'the window of Weston')[:2]
        return self

    def __exit__(self, *exception):
        self._process.terminate()
        self._process.wait(TIMEOUT)

    def _find_x11_window(self):
        """Returns the geometry of Weston's window, once that has the X server's focus."""
        window = self.desktop.xdotool('getactivewindow', check=False).strip()
        return window and self.desktop.geometry(window)

    def _run(self, *command, check=True):
        return subprocess.run(command, env=self._env, cwd=self.folder, check=check, text=True,
                              capture_output=True, timeout=TIMEOUT).stdout

    def _describe_scene(self, check=True):
        return self._run('weston-debug', 'scene-graph', check=check)

    def surfaces(self):
        """Returns the windows and popups that show, the topmost first."""
        return [read_surface(view) for view in VIEW.finditer(self._describe_scene())]

    def is_idle(self):
        return 'repaint status: no repaint' in self._describe_scene()

    def to_x11(self, x, y):
        """Returns the place on the X server's screen of a point of the output."""
        return self._origin[0] + x * self.scale, self._origin[1] + y * self.scale

    def align_pointer(self):
        """Puts Weston's pointer where the X server's is. Weston takes its position only when the
        pointer enters its window, and afterwards adds up the motions, so a wrong start lasts."""
        x, y = WIDTH - 1, 0

        def enter():
            self.desktop.xdotool('mousemove', 0, 0, 'mousemove', *self.to_x11(x, y))
            cursor = CURSOR.search(self._describe_scene())
            left, top, right, bottom = map(int, cursor.groups() if cursor else (0, 0, 0, 0))
            return left <= x < right and top <= y < bottom
        wait_for(enter, "Weston's pointer")

    def screenshot(self):
        """Returns the path of a PNG of the whole output, which the next call replaces."""
        self._run('weston-screenshooter')
        taken, = self.folder.glob('wayland-screenshot*.png')
        return taken.replace(self.folder / 'output.png')

    def picture(self, box):
        """Returns a Picture of what shows now in (x, y, width, height)."""
        return Picture(self.screenshot(), [self.scale * number for number in box])


class WaylandApp(App):
    """An App whose windows are Weston's."""

    def __init__(self, weston):
        super().__init__(weston.desktop)
        self.weston = weston
        del self.env['DISPLAY'], self.env['GDK_BACKEND']
        self.env['WAYLAND_DISPLAY'] = str(weston.socket)
        # On Wayland, GTK prefers GNOME's settings to those of its own file.
        self.write('.config/glib-2.0/settings/keyfile',
                   '[org/gnome/desktop/interface]\nenable-animations=false\ncursor-blink=false\n')

    def start(self, *arguments):
        if self.weston.backend == 'x11':
            self.weston.align_pointer()
        return super().start(*arguments)

    def _active_title(self):
        return next((surface.title for surface in self.weston.surfaces() if not surface.is_popup),
                    '')

    def active_window(self):
        title = self._active_title()
        return next((window for window in self.root.children if window.name == title), None)

    def _find_surface(self, control):
        *holders, top = control.ancestors()
        holder = next((holder for holder in holders[1:] if holder.is_popover), top)
        return next(((surface.box, holder) for surface in self.weston.surfaces()
                     if surface.is_popup == (holder is not top)
                     and (surface.box[2:] == holder.extents[2:] if surface.is_popup
                          else surface.title == holder.name)), None)

    def picture(self, control):
        return self.weston.picture(self.screen_extents(control))

    def popups(self):
        return [surface for surface in self.weston.surfaces() if surface.is_popup]

    def send(self, *words):
        words = list(words)
        for index, word in enumerate(words):
            if word == 'mousemove':
                words[index + 1:index + 3] = self.weston.to_x11(*words[index + 1:index + 3])
        super().send(*words)

    def settle(self):
        """A sleeping program may still be waiting for Weston to pass input on, or to allow its next
        frame. So Weston must be idle too."""
        for _ in range(SETTLE_TRIES):
            before = self.wait(self._thread_clock, 'the program to rest')
            time.sleep(FRAME_SECONDS)
            if self.weston.is_idle() and self._thread_clock() == before:
                return

    def resize(self, width, height):
        """Drags the window's bottom right corner, since only the user can resize it on Wayland."""
        left, top, old_width, old_height = self.screen_extents(self.window)
        self.send('mousemove', left + old_width + 2, top + old_height + 2, 'mousedown', 1)

        # The drag begins once the program has asked Weston for it.
        def drag():
            self.send('mousemove', left + width + 3, top + height + 3,
                      'mousemove', left + width + 2, top + height + 2)
            return self.size_of(self.window) == (width, height)
        self.wait(drag, lambda: f'the size {width, height}; it is {self.size_of(self.window)}')
        self.send('mouseup', 1)
        return width, height
