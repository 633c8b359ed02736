# SPDX-License-Identifier: GPL-3.0-or-later
"""The man pages, the manual and the bash completion keep up with what --help shows."""

import os
import re
import shlex
import subprocess

import pytest

from harness.paths import CLI, PROGRAM, SOURCE


def get_help(program, *words):
    return subprocess.check_output([program, *words, '--help'], encoding='utf-8',
                                   env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''})


COMMANDS = re.findall(r'^  (mines|maze) +(\S+)', get_help(CLI), re.M)

every_command = pytest.mark.parametrize(
    'program, words', [(PROGRAM, ()), *((CLI, words) for words in COMMANDS)],
    ids=['window', *map('-'.join, COMMANDS)])


def list_options(program, words):
    """Returns each long option, with its choices where --help lists them."""
    options = {}
    for option, value, text in re.findall(r'^  (?:-\w, )?(--[\w-]+)=?(\S*) +(.*)',
                                          get_help(program, *words), re.M):
        if '|' in value:
            options[option] = value.split('|')
        else:
            options[option] = text.split(', ') if re.fullmatch(r'[a-z-]+(, [a-z-]+)+', text) else []
    assert '--help' in options
    return options


def complete(program, *words):
    """Returns what bash offers for the last of `words`."""
    script = '''source "$1"; shift
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        "_${1//-/_}" "$1" "${@: -1}" "${@: -2:1}"
        echo "${COMPREPLY[@]}"'''
    command = ['bash', '-c', script, 'bash', SOURCE / 'data/completion' / program.name]
    return sorted(shlex.split(subprocess.check_output([*command, program.name, *words], text=True)))


def find_missing(text, options):
    wanted = {word for option, choices in options.items() for word in [option, *choices]}
    return wanted - set(re.findall(r'[\w-]+(?:\.\d\w*)?', text))


@every_command
def test_the_man_page_names_every_option(program, words):
    page = (SOURCE / f'data/man/{program.name}.6').read_text('utf-8').replace('\\-', '-')
    assert ' '.join(words) in page
    assert find_missing(page, list_options(program, words)) == set()


@pytest.mark.parametrize('words', COMMANDS, ids='-'.join)
def test_the_manual_names_every_option(words):
    page = (SOURCE / 'docs/command-line.md').read_text('utf-8')
    assert find_missing(page, list_options(CLI, words)) == set()


@every_command
def test_completion_offers_the_options_and_their_choices(program, words):
    options = list_options(program, words)
    assert complete(program, *words, '--') == sorted(options)
    if '--pattern' in options:  # The manual lists these keys on another page.
        options['--pattern'] = re.search('--pattern=KEY +(.*)',
                                         get_help(program, *words))[1].split(', ')
    for option, choices in options.items():
        assert complete(program, *words, option, '') == sorted(choices)
        assert complete(program, *words, option, '=', '') == sorted(choices)


@pytest.mark.parametrize('game', ['mines', 'maze'])
def test_completion_offers_the_commands(game):
    assert game in complete(CLI, 'm')
    assert complete(CLI, game, '') == sorted(name for owner, name in COMMANDS if owner == game)
