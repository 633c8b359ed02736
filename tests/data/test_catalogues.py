# SPDX-License-Identifier: GPL-3.0-or-later
"""Every message reaches the catalogues, and every catalogue translates them all."""

import re
import subprocess

import pytest

from harness.messages import extract_template
from harness.paths import SOURCE

LANGUAGES = (SOURCE / 'po/LINGUAS').read_text().split()
MARKED = re.compile(r'\b(N?C?_|ngettext|g_dngettext) ?\(|translatable="yes"')


@pytest.fixture(scope='module')
def template(tmp_path_factory):
    return extract_template(tmp_path_factory.mktemp('po'))


def test_potfiles_lists_exactly_the_files_with_messages():
    sources = [path for path in SOURCE.glob('src/**/*') if path.suffix in ('.c', '.h', '.ui')]
    marked = [path for path in sources if MARKED.search(path.read_text(encoding='utf-8'))]
    marked += SOURCE.glob('data/*.in')
    listed = {SOURCE / name for name in (SOURCE / 'po/POTFILES').read_text().split()}
    assert listed - set(SOURCE.glob('data/*.gschema.xml')) == set(marked)


def test_linguas_lists_every_catalogue():
    assert LANGUAGES == sorted(path.stem for path in SOURCE.glob('po/*.po'))


@pytest.mark.parametrize('language', LANGUAGES)
def test_catalogue_is_valid(language):
    subprocess.run(['msgfmt', '--check', '-o', '/dev/null', SOURCE / f'po/{language}.po'],
                   check=True)


@pytest.mark.parametrize('language', LANGUAGES)
def test_catalogue_is_complete(template, language):
    result = subprocess.run(['msgcmp', '--no-fuzzy-matching', SOURCE / f'po/{language}.po',
                             template], stderr=subprocess.PIPE, text=True)
    complaints = result.stderr.splitlines()
    assert complaints[-5:] == [], 'update it with `ninja mines-and-mazes-update-po`, and translate'
