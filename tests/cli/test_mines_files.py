# SPDX-License-Identifier: GPL-3.0-or-later
"""`mines info` and `mines convert`, run as a script would run them."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

REPLAYS = Path(__file__).parent.parent / "fixtures" / "replays"
BOARD = "width: 5\nheight: 3\nmines: 2\n3bv: 4\nopenings: 1\nislands: 2\nzini: 4\n"
GAME = "result: won\ntime-ms: 1250\nleft: 3\nright: 1\nchord: 2\nsolved-3bv: 4\n"
PLAYER = "player: <b>Zoé</b>\n"


def mines(*arguments, **options):
    return subprocess.run(
        [os.environ["MM_CLI"], "mines", *arguments],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""},
        timeout=30,
        **options,
    )


def test_info_measures_a_board_from_standard_input():
    result = mines("info", "-", input="*o.*.\n.....\n.....\n")
    assert (result.returncode, result.stdout) == (0, "format: text\n" + BOARD)


def test_info_plays_a_replay_whatever_its_name(tmp_path):
    (tmp_path / "game.txt").write_bytes((REPLAYS / "small.avf").read_bytes())
    assert mines("info", tmp_path / "game.txt").stdout == "format: avf\n" + BOARD + GAME + PLAYER


@pytest.mark.parametrize(
    "name, expected",
    [
        ("out.txt", "format: text\n" + BOARD),
        ("out.mbf", "format: mbf\n" + BOARD),
        ("out.mine", "format: mine\nwidth: 5\nheight: 3\nmines: 2\n"),
        ("out.RAWVF", "format: rawvf\n" + BOARD + GAME + PLAYER),
    ],
)
def test_convert_follows_the_extension(tmp_path, name, expected):
    assert mines("convert", REPLAYS / "small-v2.rmv", "-o", tmp_path / name).returncode == 0
    assert mines("info", tmp_path / name).stdout == expected


@pytest.mark.parametrize(
    "text, name, cause",
    [
        ("*.\n", "out.png", ".rawvf"),
        ("2x1x1\nHH\n", "out.txt", "where the mines are"),
        ("*.\n*?\n", "out.txt", "Line 2, column 2"),
    ],
)
def test_a_failed_conversion_keeps_the_old_file(tmp_path, text, name, cause):
    (tmp_path / name).write_text("old")
    result = mines("convert", "-", "-o", tmp_path / name, input=text)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert (tmp_path / name).read_text() == "old"


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (48 << 20, 48 << 20))


@pytest.mark.parametrize(
    "content, size, cause",
    [
        (b"", (64 << 20) + 1, "64"),
        (b"." * 1001 + b"\n", None, "1000"),
        (b".\n" * 1001, None, "1000"),
        (b"Width: 900000000\nHeight: 900000000\nMines: 1\nBoard:\n", None, "1000"),
        (b"*rmv\0\1" + b"\xff" * 22, None, "cut short"),
        (b"\x34\0\0\0\0\6\xff\xff\xff\xff", None, "cut short"),
    ],
    ids=["file", "wide", "tall", "rawvf", "rmv", "avf"],
)
def test_what_is_past_a_limit_is_refused_in_little_memory(tmp_path, content, size, cause):
    path = tmp_path / "huge"
    path.write_bytes(content)
    os.truncate(path, size or len(content))
    # The sanitizers reserve terabytes before the program starts.
    sanitized = b"__asan_init" in Path(os.environ["MM_CLI"]).read_bytes()
    result = mines("info", path, preexec_fn=None if sanitized else cap_memory)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr.partition("huge")[2]
