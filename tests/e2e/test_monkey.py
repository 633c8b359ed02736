# SPDX-License-Identifier: GPL-3.0-or-later
"""Fires random actions and input at the real window, mostly without waiting for their effect, so
that they land in the middle of playback and background work.

MM_MONKEY_STEPS is the length of each run, and MM_MONKEY_SEEDS lists the seeds. A seed fixes the
boards and mazes that are dealt, every step, and the order in which the program receives the steps.
It cannot fix how far background work or playback has got by then. With MM_MONKEY_TRACE set to a
folder, the monkey lets background work end after each step, and writes there each step and the
state that it left, so that two runs can be compared.

A stand-in portal takes the place of the file choosers and the print dialog, so that no input can
reach a printer or a file that is not the test's.

GTK leaks in each such request, from stacks that cannot be told from ours. So a monkey with an even
seed makes them, unchecked for leaks, and one with an odd seed keeps away from them.
"""

import collections
import os
import random
import re
from pathlib import Path

import pytest
from gi.repository import GLib

from harness import FIXTURES, SOURCE, games
from harness.grid import Grid
from harness.mines import wait_flags
from harness.paths import APP_ID, CLI

STEPS = int(os.environ.get('MM_MONKEY_STEPS', 1000))
SEEDS = [int(seed) for seed in os.environ.get('MM_MONKEY_SEEDS', '1 2').split()]
STEPS_A_ROUND = 10
TRACE_FOLDER = os.environ.get('MM_MONKEY_TRACE')

KEYS = [*['Up', 'Down', 'Left', 'Right'] * 5, 'shift+Up', 'shift+Down', 'shift+Left', 'shift+Right',
        'Home', 'End', 'Prior', 'Next', 'space', 'space', 'Return', 'Tab', 'shift+Tab', 'Escape',
        'Delete', *'fmhpwasd0123', 'ctrl+z', 'ctrl+z', 'ctrl+shift+z', 'ctrl+c', 'ctrl+v',
        'ctrl+Return', 'ctrl+plus', 'ctrl+minus', 'ctrl+0', 'alt+1', 'alt+2', 'F9']
CHOOSING = re.compile('open|save|print|export|worksheets|watch-program|mark-class')
EXTENSIONS = ['txt', 'csv', 'py', 'png', 'svg', 'pdf', 'mbf', 'mine', 'rawvf']
SIZES = [(360, 500), (600, 400), (860, 680), (1000, 700)]


def menu_targets():
    """Returns the parameters that the source gives each action."""
    targets = collections.defaultdict(set)
    for path in [*SOURCE.glob('src/ui/**/*.ui'), *SOURCE.glob('src/ui/**/*.c')]:
        text = path.read_text(encoding='utf-8')
        for action, target in (re.findall(r'"((?:app|win)\.[\w-]+)::([\w-]+)"', text) + re.findall(
                r'"action">([\w.-]+)</attribute>\s*<attribute name="target">([\w-]+)<', text)):
            targets[action].add(target)
    return {action: sorted(values) for action, values in targets.items()}


class Monkey:
    """No draw from `random` may depend on the program's state, or one late frame would change every
    later step."""

    def __init__(self, app, portal, seed):
        self.app = app
        self.portal = portal
        self.random = random.Random(seed)
        self.may_choose = seed % 2 == 0
        self.targets = menu_targets()
        self.history = []
        self.input = []
        self.area = self.window = self.choosers_before = self.actions = None

        # Large enough that reading and solving them outlast a step.
        large_maze = app.home / 'large-maze.txt'
        app.run(CLI, *'maze new --width 300 --height 300 --seed 1 -o'.split(), large_maze)
        large_board = app.write('large-board.txt', ''.join(
            ''.join(self.random.choices('*.', [1, 9], k=200)) + '\n' for _ in range(200)))
        self.own_files = [large_maze, large_board,
                          *(games.write(app, game) for game in games.GAMES)]
        self.fixtures = sorted(path for path in FIXTURES.rglob('*') if path.is_file())

    def on_screen(self, x, y):
        """Places a point of the window, which may have been dragged partly off the screen."""
        return max(0, self.area[0] + x), max(0, self.area[1] + y)

    def point(self):
        # Inside the border, where a drag would resize the window.
        return self.on_screen(*(8 + int(self.random.random() * (side - 16))
                                for side in self.area[2:]))

    def flush(self):
        """Has the program handle the input so far, which a call over the bus could overtake."""
        if self.input:
            self.app.send(*self.input)
            self.input = []

    def send(self, *words):
        self.input += words
        return words

    def press_key(self):
        return self.send('key', '--delay', 0, self.random.choice(KEYS))

    def click(self):
        button = self.random.choice([1, 1, 1, 2, 3])
        return self.send('mousemove', *self.point(), 'mousedown', button, 'mouseup', button)

    def drag(self):
        first, second = self.random.choices([1, 1, 2, 3], k=2)
        return self.send('mousemove', *self.point(), 'mousedown', first, 'mousemove', *self.point(),
                         'mousedown', second, 'mousemove', *self.point(), 'mouseup', first,
                         'mouseup', second)

    def turn_wheel(self):
        wheel = ['mousemove', *self.point(), 'click', '--delay', 0, self.random.randint(4, 7)]
        zoom = self.random.random() < 0.5
        return self.send(*(['keydown', 'ctrl', *wheel, 'keyup', 'ctrl'] if zoom else wheel))

    def list_actions(self):
        """Returns every page's actions with their parameters, whether they are enabled or not."""
        parameters = {}
        for game in ('learn', *games.GAMES):
            self.app.activate('win.game', game)
            parameters.update((action, facts[1]) for action, facts in self.app.actions().items())
        return [(action, *target) for action, parameter in sorted(parameters.items())
                if action not in ('app.quit', 'win.close')
                and (self.may_choose or not CHOOSING.search(action))
                for target in (zip(self.targets.get(action, ())) if parameter else [()])]

    def activate(self):
        choice = self.random.choice(self.actions)
        self.flush()
        try:
            self.app.send_action(*choice)
        except GLib.Error as error:
            # The action may be one of the game that does not show.
            if 'Unknown action' not in error.message:
                raise
        self.app.settle()
        return choice

    def click_control(self):
        share = self.random.random()
        self.flush()
        self.app.settle()
        window = self.app.active_window() or self.app.window
        controls = [control for control in window.walk()
                    if control.role not in ('label', 'panel', 'filler') and control.is_showing]
        control = controls[int(share * len(controls))] if controls else window
        x, y, width, height = control.extents
        self.send('mousemove', *self.on_screen(x + width // 2, y + height // 2),
                  'mousedown', 1, 'mouseup', 1)
        return control

    def open_file(self):
        path = self.random.choice(self.random.choice([self.own_files, self.fixtures]))
        self.portal.answer('OpenFile', path)
        self.portal.answer('SaveFile', self.app.home / f'saved.{self.random.choice(EXTENSIONS)}')
        self.flush()
        self.app.open(path)
        self.app.settle()
        return path.name

    def resize(self):
        size = self.random.choice(SIZES)
        self.send('windowmove', self.window, 20, 20, 'windowsize', self.window, *size)
        return size

    def close_dialogs(self):
        app = self.app

        def closed():
            if len(app.root.children) == 1 and app.active_window():
                return True
            app.key('Escape')
            # A window that is not modal can be left open while the main one has the focus.
            titles = [window.name for window in app.root.children[1:]]
            if titles and app.window.has('active'):
                for window, title in app.x_windows():
                    if title == titles[-1]:
                        app.desktop.xdotool('windowactivate', window, check=False)
        self.flush()
        app.key('Escape')
        app.wait(closed, lambda: f'Escape to close {app.root.children[1:]}')

    def describe_state(self):
        """Returns the cell's name and the actions' states, once background work has ended."""
        app = self.app
        self.flush()
        app.wait_for_background_work()
        cell = app.find_all(role='table', within=app.window) and Grid(app, None, None).name
        actions = sorted(app.actions().items())
        return cell, [(name, *state) for name, (enabled, _, state) in actions if enabled]

    def play_round(self, seed):
        app = self.app
        self.random.seed(seed)
        if self.random.random() < 0.6:
            self.close_dialogs()
        active = app.desktop.xdotool('getactivewindow', check=False).strip()
        self.area = active and app.desktop.geometry(active) or app.desktop.geometry(self.window)
        moves = {self.press_key: 35, self.click: 20, self.drag: 6, self.turn_wheel: 6,
                 self.activate: 40, self.click_control: 4, self.open_file: 4, self.resize: 1}
        for move in self.random.choices(list(moves), list(moves.values()), k=STEPS_A_ROUND):
            self.history.append(f'{move.__name__} {move()}')
            if TRACE_FOLDER:
                self.history.append(f'  {self.describe_state()}')
        self.flush()
        app.settle()

    def own_clipboard(self):
        """On X11, GTK 4.8 leaks whenever it reads a clipboard that is not the program's own."""
        self.app.activate('win.copy')
        return any('was copied' in text for text in self.app.labels())

    def start(self):
        self.app.start('--game', 'maze')
        self.actions = self.actions or self.list_actions()
        self.app.wait(self.own_clipboard, 'the maze to be copied')
        self.window = self.app.x_window()
        self.choosers_before = self.count_choosers()

    def count_choosers(self):
        return sum(request != 'CreateMonitor' for request in self.portal.requests)

    def tidy_up(self):
        """Gives the games room, a board that is not the small one, and a maze with no edits."""
        app = self.app
        self.close_dialogs()
        self.forget_choosers()
        app.resize(1000, 700)
        app.activate('win.game', 'mines')
        app.activate('win.level', 'beginner')
        wait_flags(app, 0, 10)
        app.activate('win.game', 'maze')
        app.activate('win.classroom', 'lab1')
        if len(app.root.children) > 1:
            app.click('Discard')
        self.close_dialogs()

    def forget_choosers(self):
        """Starts afresh if stray input has made GTK leak in a portal request."""
        if not self.may_choose and self.count_choosers() > self.choosers_before:
            self.app.kill()
            self.start()

    def play(self, steps):
        # Each round has its own seed, so that one which Quit cuts short does not change the rest.
        for seed in [self.random.getrandbits(64) for _ in range(steps // STEPS_A_ROUND)]:
            try:
                self.play_round(seed)
                self.forget_choosers()
            except (AssertionError, GLib.Error, OSError):
                # It may have chosen Quit, and then must have quit cleanly.
                if self.app.desktop.owner(APP_ID):
                    raise
                self.app.wait_exit()
                self.start()


@pytest.mark.parametrize('seed', SEEDS)
def test_survives_a_monkey(app, portal, seed):
    app.set_gtk_settings(gtk_enable_animations='true' if seed % 2 else 'false',
                         gtk_decoration_layout=':', gtk_titlebar_double_click='none',
                         gtk_titlebar_right_click='none', gtk_enable_primary_paste='false')
    # GTK 4.8 says this of plain labels and boxes when presses of two buttons overlap.
    app.expected_warnings.append('Broken accounting of active state')
    app.env['MM_RANDOM_SEED'] = str(seed)
    monkey = Monkey(app, portal, seed)
    if monkey.may_choose:
        app.env['ASAN_OPTIONS'] = 'detect_leaks=0'
    monkey.start()
    app.key('ctrl+o')
    app.wait(lambda: 'OpenFile' in portal.requests, 'the portal, without which this is not safe')
    monkey.forget_choosers()

    try:
        monkey.play(STEPS)
        monkey.tidy_up()
    finally:
        print(*monkey.history[-60:], sep='\n')
        if TRACE_FOLDER:
            Path(TRACE_FOLDER, f'monkey-{seed}.txt').write_text('\n'.join(monkey.history))

    # Work that is overtaken must not come back to replace the game that overtook it.
    for game, large in zip(('maze', 'mines'), monkey.own_files):
        app.open(large)
        games.play(app, game)

    # The fixture now quits, with work under way.
    app.open(monkey.own_files[0])
