# SPDX-License-Identifier: GPL-3.0-or-later
"""The program's messages, extracted afresh from its source."""

import re
import subprocess

from .paths import DOMAIN, SOURCE

KEYWORDS = ['_', 'N_', 'C_:1c,2', 'NC_:1c,2', 'g_dngettext:2,3', 'g_dpgettext2:2c,3']


def extract_template(folder):
    """Writes a template into `folder` and returns its path."""
    template = folder / f'{DOMAIN}.pot'
    subprocess.run(['xgettext', '--from-code=UTF-8', '--files-from=po/POTFILES', '-o', template,
                    *(f'--keyword={keyword}' for keyword in KEYWORDS)], cwd=SOURCE, check=True)
    return template


def write_pseudo_catalogue(folder, language):
    """Makes, in a folder of locales, a catalogue that puts every message in ⟦brackets⟧."""
    template = extract_template(folder)
    english = subprocess.run(['msgen', '--no-wrap', template], check=True, capture_output=True,
                             encoding='utf-8').stdout
    header, _, entries = english.partition('\n\n')
    header = header.replace('CHARSET', 'UTF-8').replace('#, fuzzy\n', '')
    header = header.replace('nplurals=INTEGER; plural=EXPRESSION', 'nplurals=2; plural=(n != 1)')
    entries = re.sub(r'(?m)^(msgstr(?:\[\d\])? )((?:".*"\n)+)', r'\1"⟦"\n\2"⟧"\n', entries)
    # Both strings of an entry must start and end with a line break, or neither.
    entries = entries.replace('\\n"\n"⟧"', '⟧\\n"').replace('"⟦"\n""\n"\\n"', '"\\n⟦"')

    catalogue = folder / language / f'LC_MESSAGES/{DOMAIN}.mo'
    catalogue.parent.mkdir(parents=True)
    subprocess.run(['msgfmt', '-o', catalogue, '-'], input=f'{header}\n\n{entries}', check=True,
                   encoding='utf-8')
