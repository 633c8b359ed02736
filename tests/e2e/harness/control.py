# SPDX-License-Identifier: GPL-3.0-or-later
"""One widget, as a screen reader sees it."""

import functools
import re

from gi.repository import GLib

from .waiting import TIMEOUT

# GTK 4.8's names for roles, which later versions of GTK or AT-SPI call otherwise.
ROLE_SYNONYMS = {'button': 'push button', 'toggle button': 'push button', 'grouping': 'panel'}
TYPE_NAME = re.compile(r'\b(Gtk|Mm)[A-Z]\w+')


@functools.cache
def atspi():
    """Returns pyatspi. Importing it connects to the bus, so that must wait for the desktop."""
    import pyatspi
    pyatspi.setTimeout(int(TIMEOUT * 1000), int(TIMEOUT * 1000))
    return pyatspi


def find_application(desktop, pid):
    """Returns the root of a process's widgets, or None."""
    for application in atspi().Registry.getDesktop(0):
        try:
            if application is not None and application.get_process_id() == pid:
                return Application(application, desktop)
        except GLib.Error:
            continue
    return None


def unless_gone(default):
    """Makes a query answer `default` for a widget that has been destroyed meanwhile."""
    def decorate(query):
        @functools.wraps(query)
        def guarded(self, *arguments):
            try:
                return query(self, *arguments)
            except (GLib.Error, NotImplementedError, LookupError):
                return default
        return guarded
    return decorate


class Control:
    """Every property but the role is read afresh. `node` is the pyatspi object."""

    def __init__(self, node, parent):
        self.node = node
        self.parent = parent
        # The children by their object paths. Keeping them spares asking for their roles again.
        self._children = {}

    def __repr__(self):
        return f'[{self.role}] {self.name!r}'

    @functools.cached_property
    @unless_gone('')
    def role(self):
        role = self.node.getRoleName()
        return ROLE_SYNONYMS.get(role, role)

    @property
    @unless_gone('')
    def spoken_name(self):
        """The name exactly as a screen reader gets it."""
        return self.node.name or ''

    @property
    @unless_gone(())
    def label_names(self):
        """The names of the widgets that label this one, which Orca speaks before its own."""
        return [relation.getTarget(index).name or ''
                for relation in self.node.getRelationSet()
                if relation.getRelationType() == atspi().RELATION_LABELLED_BY
                for index in range(relation.getNTargets())]

    @property
    def name(self):
        """The name, but empty where GTK 4.8 has named a nameless widget after its type."""
        name = self.spoken_name
        return '' if TYPE_NAME.fullmatch(name) else name

    @property
    @unless_gone('')
    def description(self):
        return self.node.description or ''

    @property
    @unless_gone('')
    def text(self):
        """The content of a label, an entry or a text view."""
        text = self.node.queryText()
        return text.getText(0, text.characterCount)

    @property
    def value(self):
        """The number in a slider, a spin button or a progress bar."""
        return self.node.queryValue().currentValue

    @unless_gone(False)
    def has(self, state):
        """Tells whether a state such as 'sensitive', 'focused', 'checked' or 'pressed' is set."""
        return self.node.getState().contains(getattr(atspi(), 'STATE_' + state.upper()))

    @property
    @unless_gone((0, 0, 0, 0))
    def extents(self):
        """(x, y, width, height) within the window."""
        return tuple(self.node.queryComponent().getExtents(atspi().WINDOW_COORDS))

    @property
    @unless_gone(())
    def children(self):
        if self.role in ('label', 'image', 'separator'):
            return []
        nodes = map(self.node.get_child_at_index, range(self.node.get_child_count()))
        self._children = {node.path: self._children.get(node.path) or Control(node, self)
                          for node in nodes if node is not None}
        return list(self._children.values())

    @functools.cached_property
    @unless_gone(False)
    def is_stack_page(self):
        return self.role == 'panel' and 'Component' not in self.node.get_interfaces()

    @property
    def is_popover(self):
        opened_by_parent = self.parent.role in ('push button', 'combo box')
        return self.role == 'menu' or opened_by_parent and self.role in ('filler', 'dialog')

    @property
    @unless_gone(False)
    def is_showing(self):
        """GTK 4.8 has no state for this, but an unmapped widget contains no point."""
        if self.has('showing') and min(self.extents[2:]) > 0:
            return True
        x, y, width, height = self.extents
        return self.node.queryComponent().contains(x + width // 2, y + height // 2,
                                                   atspi().WINDOW_COORDS)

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


class Application(Control):
    """The root, whose children are the windows."""

    def __init__(self, node, desktop):
        super().__init__(node, None)
        self._desktop = desktop

    @property
    @unless_gone(())
    def children(self):
        # GTK 4.8 crashes when asked by index for a window that has just closed. So list them in one
        # call, and ask only for those that are new.
        listed, = self._desktop.call(self.node.app.bus_name, self.node.path,
                                     'org.a11y.atspi.Accessible.GetChildren')
        paths = [path for _, path in listed]
        for index, path in enumerate(paths):
            if path not in self._children and (node := self.node.get_child_at_index(index)):
                self._children[node.path] = Control(node, self)
        self._children = {path: self._children[path] for path in paths if path in self._children}
        return list(self._children.values())
