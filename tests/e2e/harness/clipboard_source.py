# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for a browser or a spreadsheet: a script that puts one thing on the clipboard in
several forms. Its arguments are pairs of a MIME type and the file that holds that form."""

import sys
from pathlib import Path


def serve(arguments):
    import gi
    gi.require_versions({'Gdk': '4.0', 'Gtk': '4.0'})
    from gi.repository import Gdk, GLib, Gtk

    Gtk.init()
    forms = [Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes(Path(path).read_bytes()))
             for kind, path in zip(arguments[::2], arguments[1::2])]
    Gdk.Display.get_default().get_clipboard().set_content(Gdk.ContentProvider.new_union(forms))
    GLib.MainLoop().run()


if __name__ == '__main__':
    serve(sys.argv[1:])
