# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: run-pytest.py MODULE,… ARGUMENT…

Runs pytest, or tells Meson that the test is skipped if one of the modules is not installed.
"""

import importlib.util
import os
import sys

SKIPPED = 77

missing = [name for name in sys.argv[1].split(',') if importlib.util.find_spec(name) is None]
if missing:
    print('Missing Python modules:', *missing)
    sys.exit(SKIPPED)
os.execv(sys.executable, [sys.executable, '-m', 'pytest', *sys.argv[2:]])
