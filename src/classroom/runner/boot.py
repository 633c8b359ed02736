# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts the runner. Its modules arrive as the first line of input, so it needs no files."""

import json
import sys
import types

if sys.version_info < (3, 9):
    sys.exit('Python %d.%d < 3.9' % sys.version_info[:2])

for entry in json.loads(sys.stdin.buffer.readline())['modules']:
    module = sys.modules[entry['name']] = types.ModuleType(entry['name'])
    exec(compile(entry['source'], '<runner>', 'exec'), module.__dict__)

sys.modules['mm_server'].serve()
