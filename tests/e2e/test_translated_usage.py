# SPDX-License-Identifier: GPL-3.0-or-later
"""The words that stand for values in --help, such as FILE, go through gettext."""

import re

from harness.messages import write_pseudo_catalogue
from harness.paths import CLI

# GLib writes "[OPTION…]" itself. Symbols of one or two letters, such as N and MM, stay as they are.
PLACEHOLDER = re.compile(r'\b(?!OPTION)[A-Z_]{3,}\b')


def test_placeholders_are_translated(app, tmp_path):
    write_pseudo_catalogue(tmp_path, 'fr')
    app.env['MM_LOCALE_DIR'] = str(tmp_path)
    app.set_locale('fr_FR')
    commands = re.findall(r'^  (mines|maze) +(\S+)', app.run(CLI, '--help'), re.M)
    usage = ''.join(app.run(CLI, *words, '--help') for words in commands)

    assert 'maze solve [OPTION…] ⟦FILE⟧' in usage
    assert PLACEHOLDER.findall(re.sub('⟦[^⟧]*⟧', '', usage)) == []
