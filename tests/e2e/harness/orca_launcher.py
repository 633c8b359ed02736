# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs Orca with a speech server that prints what it is given, one JSON string a line.

The `orca` command itself is not used, because it allows a user only one Orca, whereas each test has
a desktop of its own.
"""

import json

from gi.repository import GLib
from orca import orca, speech, speechserver


class PrintingServer(speechserver.SpeechServer):
    def speak(self, text=None, acss=None, interrupt=True):
        print(json.dumps(text), flush=True)


def use_printing_server():
    speech._speechserver = PrintingServer()


if __name__ == '__main__':
    speech.init = use_printing_server
    orca.getSettingsManager().activate(None, {'enableBraille': False, 'enableSound': False})
    # This empty utterance tells the test that Orca has begun to listen.
    GLib.idle_add(PrintingServer().speak, '')
    orca.main()
