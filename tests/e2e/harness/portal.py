# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for the desktop portal, which chooses files and prints for a sandboxed program.

The server is this file, run as a script with a folder. It answers a request with the path written
in the file named after the method, or else cancels it, and prints the method's name.
"""

import sys
from pathlib import Path

from gi.repository import Gio, GLib

NAME = 'org.freedesktop.portal.Desktop'
PATH = '/org/freedesktop/portal/desktop'
REQUESTS = {
    'FileChooser': {'OpenFile': ['s', 's', 'a{sv}'], 'SaveFile': ['s', 's', 'a{sv}']},
    'Inhibit': {'CreateMonitor': ['s', 'a{sv}']},
    'Print': {'PreparePrint': ['s', 's', 'a{sv}', 'a{sv}', 'a{sv}']},
}
ACCEPTED, CANCELLED = 0, 1
VERSION = 3  # later versions of GTK ask, and pass an older portal by


def describe(interface, methods):
    def method(name, types):
        inputs = ''.join(f'<arg type="{type}" direction="in"/>' for type in types)
        return f'<method name="{name}">{inputs}<arg type="o" direction="out"/></method>'
    body = ''.join(method(*item) for item in methods.items())
    body += '<property name="version" type="u" access="read"/>'
    xml = f'<node><interface name="org.freedesktop.portal.{interface}">{body}</interface></node>'
    return Gio.DBusNodeInfo.new_for_xml(xml).interfaces[0]


def serve(folder):
    def respond(bus, sender, path, interface, method, parameters, invocation):
        token = parameters.unpack()[-1].get('handle_token', 'request')
        handle = f'{PATH}/request/{sender[1:].replace(".", "_")}/{token}'
        chosen = (folder / method).read_text() if (folder / method).exists() else ''
        # GTK 4.8 crashes without this key, even on a cancellation.
        results = {'uris': GLib.Variant('as', [Path(chosen).as_uri()] if chosen else [])}
        invocation.return_value(GLib.Variant('(o)', [handle]))
        bus.emit_signal(sender, handle, 'org.freedesktop.portal.Request', 'Response',
                        GLib.Variant('(ua{sv})', (ACCEPTED if chosen else CANCELLED, results)))
        print(method, flush=True)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for interface, methods in REQUESTS.items():
        bus.register_object(PATH, describe(interface, methods), respond,
                            lambda *request: GLib.Variant('u', VERSION))
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
    GLib.MainLoop().run()


if __name__ == '__main__':
    serve(Path(sys.argv[1]))
