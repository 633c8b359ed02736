# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for a file manager: a script that shows a small window from which its argument, a
file, can be dragged."""

import sys

TITLE = 'Drag source'


def serve(path):
    import gi
    gi.require_versions({'Gdk': '4.0', 'Gtk': '4.0'})
    from gi.repository import Gdk, Gio, GLib, Gtk

    uris = GLib.Bytes(f'{Gio.File.new_for_path(path).get_uri()}\r\n'.encode())
    label = Gtk.Label(label='file')
    label.add_controller(Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes('text/uri-list', uris)))
    Gtk.Window(title=TITLE, child=label, default_width=120, default_height=120).present()
    GLib.MainLoop().run()


if __name__ == '__main__':
    serve(sys.argv[1])
