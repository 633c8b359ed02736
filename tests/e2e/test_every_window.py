# SPDX-License-Identifier: GPL-3.0-or-later
"""Tours every window, menu and panel in a pseudo-locale, looking for controls that a screen reader
could not name, or would name badly, and for text that bypasses gettext."""

import gettext
import re

import pytest

from harness import games
from harness.control import TYPE_NAME
from harness.messages import write_pseudo_catalogue
from harness.paths import GTK_PREFIX

NEED_A_NAME = {'push button', 'check box', 'radio button', 'combo box', 'slider', 'spin button',
               'text', 'entry', 'menu item', 'check menu item', 'radio menu item', 'page tab',
               'progress bar', 'table', 'table cell', 'switch', 'frame'}
# Orca passes over these containers on its way to the focus.
UNSPOKEN = {'filler', 'viewport'}
# GTK builds these from several widgets, which the whole one's name covers.
COMPOSITES = {'push button', 'combo box', 'spin button', 'slider'}

# Keys, units and code read the same in every language.
UNIVERSAL = re.compile(r'\b(F\d+|3BV|ZiNi|small-\w+(\.txt)?|lab\d|A4|composante_connexe|plateau'
                       r'|[A-Za-z])\b')
# A calendar takes these from the French locale.
WEEKDAYS = {'lun.', 'mar.', 'mer.', 'jeu.', 'ven.', 'sam.', 'dim.'}


def gtk_words():
    """GTK's own text, which is French in the locale that the tour runs in."""
    catalogue = gettext.translation('gtk40', GTK_PREFIX / 'share/locale', ['fr'], fallback=True)
    if not hasattr(catalogue, '_catalog'):
        pytest.skip("GTK's French catalogue is not installed")
    return {text.replace('_', '') for text in catalogue._catalog.values()}


class Inspector:
    def __init__(self, app):
        self.app = app
        self.from_gtk = gtk_words() | WEEKDAYS
        self.gtk_openings = tuple(opening for text in self.from_gtk
                                  if '%' in text and len(opening := re.split('[%<]', text)[0]) > 8)
        self.faults = set()
        self.windows = set()

    def is_translated(self, text):
        rest, replaced = text, True
        while replaced:
            rest, replaced = re.subn('⟦[^⟦⟧]*⟧', ' ', rest)
        words = re.findall(r'[^\W\d_]{2,}', UNIVERSAL.sub(' ', rest))
        return (text in self.from_gtk or text.startswith(self.gtk_openings)
                or all(word in self.from_gtk for word in words))

    def inspect(self, window):
        self.windows.add(window.name)
        for control in window.walk():
            for text in {control.name, control.description} - {''}:
                if not self.is_translated(text) and control.is_showing:
                    self.faults.add(f'{window.name}: not translated: {text!r} in {control}')
            if control.role in NEED_A_NAME and not self.is_named(control) and control.is_showing:
                self.faults.add(f'{window.name}: no name: {control} at {control.extents}')
            # A stack's page has no place on the screen, and shows if its content does.
            parts = control.children if control.is_stack_page else [control]
            if (fault := self.judge_name(control)) and any(part.is_showing for part in parts):
                self.faults.add(f'{window.name}: {fault}: [{control.role}] {control.spoken_name!r}')

    @staticmethod
    def judge_name(control):
        """Returns what is wrong with the name of a control that a screen reader would speak."""
        name = control.spoken_name
        if re.fullmatch(r'(.{2,}) \1', name.replace('_', '')):
            return 'named twice'
        if '_' in name and control.role in NEED_A_NAME:
            return 'named with its mnemonic'
        if control.role == 'push button' and any(map(TYPE_NAME.search, control.label_names)):
            return 'labelled by a type name'
        if TYPE_NAME.search(name) and control.role not in UNSPOKEN and (
                control.has('focusable') or control.role in ('panel', 'menu') and any(
                    part.has('focusable') for part in control.walk())):
            return 'named after its type'
        return None

    @staticmethod
    def is_named(control):
        if control.role.endswith('menu item'):
            return control.name
        parts = [holder for holder in control.ancestors() if holder.role in COMPOSITES]
        if control.role == 'push button':
            parts += [child for child in control.children if child.role == 'push button']
        elif control.role == 'table cell':
            parts += control.walk()
        return any(part.name for part in [control, *parts])

    def inspect_pages(self, window):
        """Inspects a window, on each of its tabs but those that switch games."""
        self.inspect(window)
        for tab in self.app.find_all(role='page tab', within=window):
            if window.name != self.app.window.name or tab.extents[1] > 40:
                self.app.click(tab)
                self.inspect(window)

    def try_action(self, action):
        """Activates an action, inspects what it brings up, and returns to the main window."""
        app = self.app
        app.send_action(action)
        app.settle()
        for window in app.root.children[1:]:
            app.wait(lambda: app.active_window() and app.active_window().name == window.name,
                     f'{window} to have the focus')
            self.inspect_pages(window)
            app.key('Escape')
            app.wait(lambda: len(app.root.children) == 1, f'Escape to close {window}')
            app.wait_window()
        self.inspect(app.window)

    def inspect_menus(self):
        buttons = self.app.find_all(role='push button', within=self.app.window)
        for button in buttons:
            if any(child.role == 'push button' for child in button.children):
                self.app.click(button)
                self.inspect(self.app.window)
                self.app.key('Escape')


@pytest.mark.parametrize('game', ['mines', 'maze'])
def test_every_control_is_named_and_translated(app, portal, tmp_path, game):
    write_pseudo_catalogue(tmp_path, 'fr')
    app.env['MM_LOCALE_DIR'] = str(tmp_path)
    app.set_locale('fr_FR')
    app.set_settings(window_width=1000, window_height=900)
    app.start()
    games.load(app, game)
    inspector = Inspector(app)

    games.begin(app, game)
    inspector.inspect_menus()
    app.key('F9')
    inspector.inspect_pages(app.window)
    games.finish(app, game)
    inspector.inspect(app.window)

    for action, (_, parameter, _) in sorted(app.actions().items()):
        if not parameter and action not in ('app.quit', 'win.close'):
            inspector.try_action(action)
    app.resize(360, 700)
    inspector.inspect(app.window)

    assert len(inspector.windows) >= 5, inspector.windows
    assert not inspector.faults, '\n'.join(sorted(inspector.faults))


@pytest.mark.smoke
def test_learn_is_named_and_translated(app, tmp_path):
    write_pseudo_catalogue(tmp_path, 'fr')
    app.env['MM_LOCALE_DIR'] = str(tmp_path)
    app.set_locale('fr_FR')
    app.start('--game', 'learn')
    inspector = Inspector(app)

    for action in ('win.show-panel',), ('win.lesson', '1-1'), ('win.drill', 'mixed'):
        app.activate(*action)
        inspector.inspect(app.window)
    assert inspector.faults == set()
