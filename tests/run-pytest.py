# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: run-pytest.py ARGUMENT…

Runs pytest, or tells Meson that the test is skipped if a module that it needs is not installed.
"""

import importlib.util
import os
import sys

MODULES = ('pytest', 'xdist', 'gi', 'dbus')
SKIPPED = 77

missing = [name for name in MODULES if importlib.util.find_spec(name) is None]
if missing:
    print('Missing Python modules:', *missing)
    sys.exit(SKIPPED)
os.execv(sys.executable, [sys.executable, '-m', 'pytest', *sys.argv[1:]])
