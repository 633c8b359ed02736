# SPDX-License-Identifier: GPL-3.0-or-later
"""The program's messages, extracted afresh from its source."""

import subprocess

from .paths import DOMAIN, SOURCE

KEYWORDS = ['_', 'N_', 'C_:1c,2', 'NC_:1c,2', 'g_dngettext:2,3', 'g_dpgettext2:2c,3']


def extract_template(folder):
    """Writes a template into `folder` and returns its path."""
    template = folder / f'{DOMAIN}.pot'
    subprocess.run(['xgettext', '--from-code=UTF-8', '--files-from=po/POTFILES', '-o', template,
                    *(f'--keyword={keyword}' for keyword in KEYWORDS)], cwd=SOURCE, check=True)
    return template
