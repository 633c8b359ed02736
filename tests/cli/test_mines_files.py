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
RATINGS = "ioe: 0.6667\nthroughput: 0.8000\ncorrectness: 0.8333\nrqp: 0.7031\n"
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
    assert mines("info", tmp_path / "game.txt").stdout == (
        "format: avf\n" + BOARD + GAME + RATINGS + "path: 141.0\n" + PLAYER)


@pytest.mark.parametrize(
    "name, expected",
    [
        ("out.txt", "format: text\n" + BOARD),
        ("out.mbf", "format: mbf\n" + BOARD),
        ("out.py", "format: plateau\n" + BOARD),
        ("out.mine", "format: mine\nwidth: 5\nheight: 3\nmines: 2\n"),
        ("out.RAWVF", "format: rawvf\n" + BOARD + GAME + RATINGS + "path: 143.0\n" + PLAYER),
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


UNCOUNTED = "0001?\n1101?\n?2011\n?2000\n"


def test_a_guess_is_told_with_the_option_that_overrules_it():
    guessed = mines("info", "-", input="100\n000\n")
    assert "mines: 1\n" in guessed.stdout
    assert "“1” as a mine" in guessed.stderr and "--mine-symbol" in guessed.stderr

    told = mines("info", "-", "--mine-symbol", "0", input="100\n000\n")
    assert "mines: 5\n" in told.stdout and told.stderr == ""


def test_a_second_board_is_told_and_can_be_chosen():
    text = "2 3\n*..\n...\n1 4\n*.*.\n0 0\n"
    first = mines("info", "-", input=text)
    assert "width: 3\n" in first.stdout
    assert "2 boards" in first.stderr and "--name" in first.stderr
    assert "width: 4\n" in mines("info", "-", "--name", "2", input=text).stdout
    assert mines("info", "-", "--name", "3", input=text).returncode == 2


def test_the_mine_count_is_asked_for_only_where_it_is_needed(tmp_path):
    assert mines("info", "-", input=UNCOUNTED).stdout == "format: mine\nwidth: 5\nheight: 4\n"
    for command in ["analyze"], ["convert", "-o", tmp_path / "a.mine"]:
        refused = mines(*command, "-", input=UNCOUNTED)
        assert refused.returncode == 2 and "--mines" in refused.stderr
    assert mines("analyze", "-", "--mines", "3", input=UNCOUNTED).stdout.startswith("best: 4,0\n")


def test_open_zeros_are_told_from_covered_cells():
    result = mines("analyze", "-", input="5x4x3\n...1x\n11.1x\nx2.11\nx2...\n")
    assert result.stdout.startswith("best: 4,0\n")
    assert "“x” as a covered cell" in result.stderr and "--covered-symbol" in result.stderr


def test_a_fault_in_a_later_position_has_its_line_in_the_file():
    result = mines("analyze", "-", input="2x1x1\r\nHH\r\n\r\n3x2x1\r\nHHH\r\nHZH\r\n")
    assert result.returncode == 2 and result.stdout.count("best:") == 1
    assert "Line 6, column 2" in result.stderr


def test_a_table_that_its_program_changes_is_read_as_written_on_request():
    program = "board = ['*..', '...']\nboard.reverse()\n"
    refused = mines("info", "-", input=program)
    assert refused.returncode == 2 and "--as-written" in refused.stderr

    result = mines("info", "-", "--as-written", input=program)
    assert "height: 2\n" in result.stdout and "line 2" in result.stderr


@pytest.mark.parametrize(
    "name, width, height, count, bbbv",
    [
        ("size-line.txt", 5, 4, 4, 9),
        ("numbers.txt", 6, 4, 4, 11),
        ("other-symbols.txt", 6, 5, 5, 8),
        ("spoilers.txt", 5, 4, 3, 3),
        ("plateau.py", 5, 4, 4, 9),
        ("blank-safe.txt", 5, 4, 4, 11),
    ],
)
def test_info_measures_boards_as_people_keep_them(name, width, height, count, bbbv):
    result = mines("info", REPLAYS.parent / "boards" / name)
    assert f"width: {width}\nheight: {height}\nmines: {count}\n3bv: {bbbv}\n" in result.stdout


MINE, SAFE = "{'etat': INCONNU, 'mine': True}", "{'mine': False, 'etat': 2}"


def test_a_plateau_is_a_list_of_columns(tmp_path):
    text = f"# [[{MINE}]]\np = [ # x\n [{SAFE}, {MINE},],\n [{SAFE}, {SAFE}], [{SAFE}, {SAFE}]]"
    mines("convert", "-", "-o", tmp_path / "out.txt", input=text)
    assert (tmp_path / "out.txt").read_text() == "...\n*..\n"


@pytest.mark.parametrize("text, cause", [
    (f"[[{SAFE}, {MINE}], [{SAFE}]]", "plateau[1] is not as long"),
    (f"[[{SAFE}, {{'mine': f()}}]]", "plateau[0][1] is not a dictionary"),
    (f"[[{SAFE}, {MINE}], ", "plateau[1][0] is not a dictionary"),
    ("[[" + f"{SAFE}," * 1001 + "]]", "1000"),
], ids=["ragged", "computed", "cut", "tall"])
def test_a_damaged_plateau_is_refused(text, cause):
    result = mines("info", "-", input=text)
    assert result.returncode == 2 and cause in result.stderr.replace(",", "")
