# SPDX-License-Identifier: GPL-3.0-or-later
"""What a pupil's program cannot do. Each test uses only files and a listener of its own, and most
also run without the sandbox, to show that the attempt would otherwise succeed."""

import os
import socket
import subprocess
import textwrap
import time

import pytest


@pytest.fixture
def run(tmp_path):
    """Runs `body` as a solver, and returns the finished command."""
    (tmp_path / 'home').mkdir()
    (tmp_path / 'maze.txt').write_text('111\n203\n111\n')

    def run(body, *options, **variables):
        program = tmp_path / 'home/pupil.py'
        program.write_text('def solution(lab):\n' + textwrap.indent(textwrap.dedent(body), '    '))
        return subprocess.run(
            [os.environ['MM_CLI'], 'maze', 'run', program, tmp_path / 'maze.txt', *options],
            env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': '', 'HOME': str(program.parent),
                 **variables}, capture_output=True, encoding='utf-8', timeout=300)
    return run


@pytest.fixture
def confined(run):
    message = run('pass').stderr
    if 'The sandbox cannot start' in message:
        pytest.skip(message)
    return run


def test_it_cannot_read_the_home_folder(confined, tmp_path):
    (tmp_path / 'home/diary.txt').write_text('dear diary')
    body = f'print(open("{tmp_path}/home/diary.txt").read())'
    assert 'dear diary' in confined(body, '--no-sandbox').stderr
    assert 'FileNotFoundError' in confined(body).stderr


def test_it_cannot_import_a_file_through_a_link(confined, tmp_path):
    (tmp_path / 'private.py').write_text('WORD = "dear diary"')
    (tmp_path / 'home/linked.py').symlink_to(tmp_path / 'private.py')
    assert 'dear diary' not in confined('import linked\nprint(linked.WORD)').stderr


def test_it_sees_none_of_the_environment(confined):
    output = confined('import os\nprint(sorted(os.environ))', MM_TEST_VARIABLE='1').stderr
    assert "| ['" in output and 'MM_TEST_VARIABLE' not in output and 'HOME' not in output


def test_it_writes_only_in_its_scratch_folder(confined, tmp_path):
    body = f'''
        import os
        print([d for d in ("/", "/usr", "/dev", ".") if not os.statvfs(d).f_flag & os.ST_RDONLY])
        os.makedirs("{tmp_path}", exist_ok=True)
        open("{tmp_path}/written", "w").close()
    '''
    assert "| ['.']" in confined(body).stderr
    assert not (tmp_path / 'written').exists()
    confined(body, '--no-sandbox')
    assert (tmp_path / 'written').exists()


def test_its_scratch_folder_is_small(confined):
    body = 'for n in range(40):\n    with open(str(n), "wb") as f:\n        f.write(bytes(1 << 20))'
    assert 'No space left' in confined(body).stderr


def test_it_cannot_reach_the_network(confined):
    with socket.create_server(('127.0.0.1', 0), backlog=128) as listener:
        listener.setblocking(False)
        body = f'import socket\nsocket.create_connection({listener.getsockname()}).close()'
        assert 'ConnectionRefusedError' in confined(body).stderr
        with pytest.raises(BlockingIOError):
            listener.accept()
        confined(body, '--no-sandbox')
        listener.accept()[0].close()


def test_it_cannot_start_processes(confined):
    assert 'PermissionError' in confined('import os\nos.fork()').stderr


def count_processes_named(name):
    count = 0
    for entry in filter(str.isdigit, os.listdir('/proc')):
        try:
            with open(f'/proc/{entry}/stat') as status:
                text = status.read()
        except OSError:
            continue
        count += f'({name}) ' in text and f'({name}) Z' not in text
    return count


def test_it_does_not_outlive_its_run(confined):
    name = f'mm-test-{os.getpid() % 10 ** 7}'
    done = confined(f'''
        import ctypes, os, select
        libc = ctypes.CDLL(None)
        if len(lab) == 3 and lab[1] == [2, 0, 3]:
            libc.prctl(15, b"{name}")  # PR_SET_NAME
            child = libc.fork()
            if child == 0:
                os.setsid()
                select.select([], [], [], 60)
                libc._exit(0)
            print("started", child > 0)
    ''')
    assert 'started True' in done.stderr
    deadline = time.monotonic() + 30
    while count_processes_named(name) > 0:
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_nothing_runs_where_bubblewrap_is_refused(run, tmp_path):
    (tmp_path / 'bwrap').write_text(
        '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n')
    (tmp_path / 'bwrap').chmod(0o755)
    body, path = f'open("{tmp_path}/written", "w").close()', f'{tmp_path}:/usr/bin'
    done = run(body, PATH=path)
    assert done.returncode == 2 and 'AppArmor' in done.stderr and '--no-sandbox' in done.stderr
    assert not (tmp_path / 'written').exists()
    run(body, '--no-sandbox', PATH=path)
    assert (tmp_path / 'written').exists()


def test_nothing_runs_inside_a_flatpak(confined, tmp_path):
    """A Flatpak is known by the file /.flatpak-info, and its runtime has Python but no bwrap."""
    (tmp_path / 'python3').symlink_to('/usr/bin/python3')
    (tmp_path / 'pupil.py').write_text(f'open("{tmp_path}/written", "w").close()\n')
    cli = os.environ['MM_CLI']
    shared = [word for path in ('/usr', '/lib', '/lib64', '/etc', cli)
              for word in ('--ro-bind-try', path, path)]
    done = subprocess.run(
        ['bwrap', *shared, '--bind', tmp_path, tmp_path, '--dev', '/dev', '--proc', '/proc',
         '--ro-bind', tmp_path / 'maze.txt', '/.flatpak-info', '--setenv', 'PATH', tmp_path,
         cli, 'maze', 'run', tmp_path / 'pupil.py'],
        env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}, capture_output=True,
        encoding='utf-8', timeout=300)
    assert done.returncode == 2 and 'A Flatpak cannot start a sandbox' in done.stderr
    assert not (tmp_path / 'written').exists()


def test_a_missing_program_is_named(run, tmp_path):
    assert '“python3”' in run('pass', PATH=str(tmp_path)).stderr
    (tmp_path / 'python3').symlink_to('/usr/bin/python3')
    assert '“bubblewrap”' in run('pass', PATH=str(tmp_path)).stderr
