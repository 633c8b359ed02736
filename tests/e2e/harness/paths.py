# SPDX-License-Identifier: GPL-3.0-or-later
"""Where the checkout and the build under test are."""

import os
from pathlib import Path

APP_ID = 'io.github.mines_and_mazes.MinesAndMazes'
DOMAIN = 'mines-and-mazes'

SOURCE = Path(__file__).resolve().parents[3]
FIXTURES = SOURCE / 'tests/fixtures'
BUILD = Path(os.environ.get('MM_BUILD_DIR', SOURCE / '_build')).resolve()
PROGRAM = BUILD / 'src/ui/mines-and-mazes'
CLI = BUILD / 'src/cli/mines-and-mazes-cli'
GTK_PREFIX = Path(os.environ.get('MM_GTK_PREFIX', '/usr'))
