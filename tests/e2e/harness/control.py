# SPDX-License-Identifier: GPL-3.0-or-later
"""One widget, as a screen reader sees it.

This calls AT-SPI's D-Bus methods itself, because libatspi asks for children one at a time and
receives every event, which slows the tests.
"""

import functools
import re

import dbus
import gi

from .waiting import TIMEOUT

gi.require_version('Atspi', '2.0')
from gi.repository import Atspi  # noqa: E402

REGISTRY = ('org.a11y.atspi.Registry', '/org/a11y/atspi/accessible/root')
INTERFACE = 'org.a11y.atspi.'
ROLES = {number: Atspi.role_get_name(number) for number in range(Atspi.Role.LAST_DEFINED)}
# GTK 4.8's names for roles, which later versions of GTK or AT-SPI call otherwise.
ROLE_SYNONYMS = {'button': 'push button', 'toggle button': 'push button', 'grouping': 'panel'}
TYPE_NAME = re.compile(r'\b(Gtk|Mm)[A-Z]\w+')


def find_application(desktop, pid):
    """Returns the root of a process's widgets, or None."""
    bus = desktop.accessibility_bus
    for owner, path in Control(bus, REGISTRY).call('Accessible.GetChildren'):
        if desktop.owner(str(owner)) == pid:
            return Control(bus, (owner, path))
    return None


def unless_gone(default):
    """Makes a query answer `default` for a widget that has been destroyed meanwhile."""
    def decorate(query):
        @functools.wraps(query)
        def guarded(self, *arguments):
            try:
                return query(self, *arguments)
            except dbus.DBusException:
                return default
        return guarded
    return decorate


class Control:
    """Every property but the role is read afresh. `address` is a bus name and an object path. The
    root has no parent, and its children are the windows."""

    def __init__(self, bus, address, parent=None):
        self._bus = bus
        self._address = address
        self.parent = parent
        # The children by their addresses. Keeping them spares asking for their roles again.
        self._children = {}

    def __repr__(self):
        return f'[{self.role}] {self.name!r}'

    def call(self, method, signature='', *arguments):
        """Calls an AT-SPI method, such as 'Accessible.GetRole'."""
        interface, member = method.split('.')
        return self._bus.call_blocking(*self._address, INTERFACE + interface, member, signature,
                                       arguments, TIMEOUT)

    def _call_properties(self, method, name, signature='ss', *value):
        interface, member = name.split('.')
        return self._bus.call_blocking(*self._address, dbus.PROPERTIES_IFACE, method, signature,
                                       (INTERFACE + interface, member, *value), TIMEOUT)

    def get(self, name):
        """Reads an AT-SPI property, such as 'Accessible.Name'."""
        return self._call_properties('Get', name)

    @functools.cached_property
    @unless_gone('')
    def role(self):
        role = ROLES.get(self.call('Accessible.GetRole')) or self.call('Accessible.GetRoleName')
        return ROLE_SYNONYMS.get(role, str(role))

    @property
    @unless_gone('')
    def spoken_name(self):
        """The name exactly as a screen reader gets it."""
        return str(self.get('Accessible.Name'))

    @property
    @unless_gone(())
    def label_names(self):
        """The names of the widgets that label this one, which Orca speaks before its own."""
        return [Control(self._bus, target).spoken_name
                for relation, targets in self.call('Accessible.GetRelationSet')
                if relation == Atspi.RelationType.LABELLED_BY for target in targets]

    @property
    def name(self):
        """The name, but empty where GTK 4.8 has named a nameless widget after its type."""
        name = self.spoken_name
        return '' if TYPE_NAME.fullmatch(name) else name

    @property
    @unless_gone('')
    def description(self):
        return str(self.get('Accessible.Description'))

    @property
    @unless_gone('')
    def text(self):
        """The content of a label, an entry or a text view."""
        return str(self.call('Text.GetText', 'ii', 0, self.get('Text.CharacterCount')))

    @property
    def value(self):
        """The number in a slider, a spin button or a progress bar."""
        return float(self.get('Value.CurrentValue'))

    @value.setter
    def value(self, value):
        self._call_properties('Set', 'Value.CurrentValue', 'ssv', dbus.Double(value))

    @unless_gone(False)
    def has(self, state):
        """Tells whether a state such as 'sensitive', 'focused', 'checked' or 'pressed' is set."""
        word, bit = divmod(getattr(Atspi.StateType, state.upper()), 32)
        return bool(self.call('Accessible.GetState')[word] >> bit & 1)

    @property
    @unless_gone((0, 0, 0, 0))
    def extents(self):
        """(x, y, width, height) within the window."""
        return tuple(map(int, self.call('Component.GetExtents', 'u', Atspi.CoordType.WINDOW)))

    @property
    @unless_gone(())
    def children(self):
        if self.role in ('label', 'image', 'separator'):
            return []
        self._children = {address: self._children.get(address) or Control(self._bus, address, self)
                          for address in self.call('Accessible.GetChildren')}
        return list(self._children.values())

    @functools.cached_property
    @unless_gone(False)
    def is_stack_page(self):
        return (self.role == 'panel'
                and INTERFACE + 'Component' not in self.call('Accessible.GetInterfaces'))

    @property
    def is_popover(self):
        opened_by_parent = self.parent.role in ('push button', 'combo box')
        return self.role == 'menu' or opened_by_parent and self.role in ('filler', 'dialog')

    @property
    @unless_gone(False)
    def is_showing(self):
        """GTK 4.8 has no state for this, but an unmapped widget contains no point."""
        x, y, width, height = self.extents
        return bool(self.call('Component.Contains', 'iiu', x + width // 2, y + height // 2,
                              Atspi.CoordType.WINDOW)
                    or min(width, height) > 0 and self.has('showing'))

    def ancestors(self):
        """Yields this control, then those that hold it, up to its window."""
        control = self
        while control.parent is not None:
            yield control
            control = control.parent

    @property
    def window(self):
        return list(self.ancestors())[-1]

    def walk(self):
        """Yields this control and all within it, but for the hidden pages of stacks."""
        yield self
        for child in self.children:
            if not self.is_stack_page or child.is_showing:
                yield from child.walk()

    def dump(self):
        """Returns the tree from here down, a line a control, less the nameless boxes."""
        return ''.join(f'{" " * len(list(control.ancestors()))}{control} {control.extents}\n'
                       for control in self.walk()
                       if control.name or control.role not in ('panel', 'filler'))
