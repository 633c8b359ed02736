# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for the desktop's Settings portal: a script that prefers the dark style, until SIGUSR1
makes it prefer the light one."""

import signal

from gi.repository import Gio, GLib

NAME = 'org.freedesktop.portal.Desktop'
PATH = '/org/freedesktop/portal/desktop'
INTERFACE = 'org.freedesktop.portal.Settings'
XML = f'''<node><interface name="{INTERFACE}"><method name="Read">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface><interface name="org.freedesktop.portal.Inhibit"><method name="CreateMonitor">
<arg type="s" direction="in"/><arg type="a{{sv}}" direction="in"/><arg type="o" direction="out"/>
</method></interface></node>'''
DARK, LIGHT = GLib.Variant('u', 1), GLib.Variant('u', 2)


def serve():
    def read(*call):
        call[-1].return_value(GLib.Variant('(v)', [GLib.Variant('v', DARK)]))

    def monitor(*call):
        """GTK warns if a portal cannot tell it when the session ends."""
        call[-1].return_value(GLib.Variant('(o)', [PATH]))

    def turn_light():
        change = GLib.Variant('(ssv)', ('org.freedesktop.appearance', 'color-scheme', LIGHT))
        bus.emit_signal(None, PATH, INTERFACE, 'SettingChanged', change)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for interface, answer in zip(Gio.DBusNodeInfo.new_for_xml(XML).interfaces, (read, monitor)):
        bus.register_object(PATH, interface, answer)
    GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, turn_light)
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
    GLib.MainLoop().run()


if __name__ == '__main__':
    serve()
