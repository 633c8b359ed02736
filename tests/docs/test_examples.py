# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the manual's examples, and checks its links.

In a `console` block, each line that starts with "$ " is run, and the lines after it must be its
output; "…" stands for anything. A command with no output shown must succeed. The examples of a page
share one empty folder.
"""

import os
import re
import subprocess

import pytest

from harness.paths import CLI, SOURCE

PAGES = sorted([*SOURCE.glob('README.md'), *SOURCE.glob('docs/**/*.md')])

# A command goes on over backslashes and to the end of a here-document.
EXAMPLE = re.compile(r'''^\$\ (?P<command>(?:.*\\\n)*
                                  (?:.*<<\ ?'?(?P<end>\w+).*\n(?s:.*?)^(?P=end)|.*))\n
                         (?P<output>(?:(?!\$\ ).*\n)*)''', re.MULTILINE | re.VERBOSE)


def examples(page):
    blocks = re.findall(r'^```console\n(.*?)^```', page.read_text('utf-8'), re.M | re.S)
    return [example for block in blocks for example in EXAMPLE.finditer(block)]


def name_of(page):
    return str(page.relative_to(SOURCE))


def matches(shown, output):
    pattern = '.*'.join(re.escape(part) for part in shown.strip().split('…'))
    return re.fullmatch(pattern, output.strip(), re.S) is not None


@pytest.mark.parametrize('page', [page for page in PAGES if examples(page)], ids=name_of)
def test_examples_print_what_is_shown(page, tmp_path):
    environment = {**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': '',
                   'PATH': f'{CLI.parent}:{os.environ["PATH"]}'}
    for example in examples(page):
        result = subprocess.run(['bash', '-o', 'pipefail', '-c', example['command']], cwd=tmp_path,
                                env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, encoding='utf-8')
        story = f'$ {example["command"]}\n{result.stdout}'
        assert matches(example['output'], result.stdout), story
        assert result.returncode in ((0, 1, 2) if example['output'].strip() else (0,)), story


def test_every_command_has_an_example():
    usage = subprocess.check_output([CLI, '--help'], encoding='utf-8')
    shown = ' '.join(example['command'] for example in examples(SOURCE / 'docs/command-line.md'))
    commands = re.findall(r'^  (mines|maze) +(\S+)', usage, re.M)
    assert commands
    assert [command for command in commands if ' '.join(command) not in shown] == []


@pytest.mark.parametrize('page', PAGES, ids=name_of)
def test_links_lead_to_files(page):
    targets = re.findall(r'\]\(([^):#]+)(?:#[^)]*)?\)', page.read_text('utf-8'))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r'^#+ (.*)', page.read_text('utf-8'), re.M)
    return {re.sub(r'[^\w -]', '', heading.lower()).replace(' ', '-') for heading in headings}


@pytest.mark.parametrize('page', PAGES, ids=name_of)
def test_links_lead_to_headings(page):
    links = re.findall(r'\]\(([^):#]*)#([^)]*)\)', page.read_text('utf-8'))
    assert [(target, anchor) for target, anchor in links
            if anchor not in anchors(page.parent / target if target else page)] == []


@pytest.mark.parametrize('name', ['architecture.md', 'contributing.md'])
def test_source_files_that_are_named_exist(name):
    text = (SOURCE / 'docs/internals' / name).read_text('utf-8')
    files = {path.name for path in SOURCE.glob('src/**/*')}
    named = re.findall(r'`(mm-[a-z0-9-]+\.\w+)`', text)
    assert named
    assert [file for file in named if file not in files] == []
    assert [path for path in re.findall(r'`(src/[a-z/.-]+)`', text)
            if not (SOURCE / path).exists()] == []
