# SPDX-License-Identifier: GPL-3.0-or-later
"""maze new, maze solve and maze check, as a script would use them."""

import ast
import csv
import os
import subprocess
from pathlib import Path

import pytest

METHODS = [
    "shortest",
    "depth-first",
    "breadth-first",
    "a-star",
    "dead-end-filling",
    "wall-follower",
]
FORK = "11111\n11011\n20003\n11111\n"
RIGHT = "[(2, 0), (2, 1), (2, 2), (2, 3), (2, 4)]"


def maze(*arguments, text="", status=0):
    result = subprocess.run(
        [os.environ["MM_CLI"], "maze", *map(str, arguments)],
        input=text,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == status, result.stderr
    return result


def test_leading_zeros_change_no_number():
    padded = maze("new", "--width", "010", "--height", "09", "--loops", "050", "--seed", 1)
    plain = maze("new", "--width", 10, "--height", 9, "--loops", 50, "--seed", 1)
    assert padded.stdout == plain.stdout


def figures(result):
    return dict(line.split(": ", 1) for line in result.stdout.splitlines())


@pytest.fixture
def fork(tmp_path):
    path = tmp_path / "fork.txt"
    path.write_text(FORK)
    return path


def test_new_writes_digits():
    assert maze("new", "--width=1", "--height=1").stdout == "111\n203\n111\n"


def test_new_heeds_seed_algorithm_and_loops():
    def new(*options):
        return maze("new", "--width=12", "--height=8", *options).stdout

    first = new("--seed=7")
    assert [len(row) for row in first.split()] == [25] * 17
    assert new("--seed=7", "--algorithm=backtracker", "--loops=0") == first
    assert new("--seed=8") != first
    assert new("--seed=7", "--algorithm=wilson") != first
    assert new("--seed=7", "--loops=100").count("1") < first.count("1")


@pytest.mark.parametrize("height", [15, 16, 40])
def test_new_prints_what_it_would_write(tmp_path, height):
    recipe = ["new", "--width=9", f"--height={height}", "--seed=1"]
    maze(*recipe, "-o", tmp_path / "m.txt")
    assert maze(*recipe).stdout == (tmp_path / "m.txt").read_text()


@pytest.mark.parametrize("name", ["m.py", "m.csv", "m.png"])
def test_a_new_file_holds_the_same_maze(tmp_path, name):
    recipe = ["new", "--width=6", "--height=4", "--seed=1"]
    assert maze(*recipe, "-o", tmp_path / name).stdout == ""
    piped = maze("solve", "-", text=maze(*recipe).stdout)
    assert maze("solve", tmp_path / name).stdout == piped.stdout


@pytest.mark.parametrize(
    "command, cause",
    [
        ("new --height=3", "--width"),
        ("new --width=5001 --height=3", "5000"),
        ("new --width=3 --height=3 --loops=101", "--loops"),
        ("new --width=3 --height=3 --algorithm=x", "hunt-and-kill"),
        ("new --width=3 --height=3 --seed=-1", "--seed"),
        ("new --width=3 --height=3 -o maze.doc", ".svg"),
        ("solve - --method=x", "wall-follower"),
        ("solve - --order=up,up,down,left", "--order"),
        ("solve - --from=0,0", "wall"),
        ("solve - --to=0,0", "wall"),
        ("check - -", "standard input"),
    ],
)
def test_bad_usage_names_its_cause(command, cause):
    result = maze(*command.split(), text=FORK, status=2)
    assert result.stdout == ""
    assert cause in result.stderr


def test_solve_prints_every_figure():
    assert maze("solve", "-", "--method=depth-first", text=FORK).stdout == (
        "rows: 4\ncolumns: 5\nstart: 2,0\nexit: 2,4\n"
        f"moves: 4\nvisited: 6\npath: {RIGHT}\n"
    )


def test_the_trace_follows_the_order():
    def trace(*options):
        result = maze("solve", "-", "--trace", *options, text=FORK)
        return " ".join(result.stdout.splitlines()[7:])

    assert trace("--method=depth-first") == (
        "visit: 2,0 visit: 2,1 visit: 2,2 visit: 1,2 back: 2,2 "
        "visit: 2,3 visit: 2,4"
    )
    assert trace("--method=depth-first", "--order=right,up,down,left") == (
        "visit: 2,0 visit: 2,1 visit: 2,2 visit: 2,3 visit: 2,4"
    )
    assert trace("--method=breadth-first") == (
        "visit: 2,0 visit: 2,1 visit: 2,2 visit: 1,2 visit: 2,3 visit: 2,4"
    )


@pytest.mark.parametrize("method", METHODS)
def test_no_way_out_is_the_answer_no(method):
    closed = "11111\n20103\n11111\n"
    result = maze("solve", "-", "--method", method, text=closed, status=1)
    assert figures(result)["moves"] == "none"
    assert "path" not in figures(result)
    assert ("circles" if method == "wall-follower" else "no way") in (
        result.stderr
    )


def test_solve_draws_the_solution(fork, tmp_path):
    maze("convert", fork, "-o", tmp_path / "plain.svg")
    result = maze("solve", fork, "-o", tmp_path / "solved.svg")
    assert figures(result)["moves"] == "4"
    plain = (tmp_path / "plain.svg").read_text()
    solved = (tmp_path / "solved.svg").read_text()
    assert solved.count("<path") > plain.count("<path")


def test_check_accepts_what_solve_prints(fork):
    result = maze("check", fork, "-", text=maze("solve", fork).stdout)
    assert result.stdout == "valid: yes\nmoves: 4\nshortest: 4\nrepeats: 0\n"


def test_check_counts_a_detour(fork):
    path = RIGHT.replace("(2, 2)", "(2, 2), (1, 2), (2, 2)")
    result = maze("check", fork, "-", text=path)
    assert result.stdout == "valid: yes\nmoves: 6\nshortest: 4\nrepeats: 1\n"
    assert "1 repeated cell, (2, 2)." in result.stderr


def test_check_takes_the_path_from_console_output(fork):
    result = maze("check", fork, "-", text=f"(2, 0)\n[(2, 1)]\n{RIGHT}\n")
    assert result.stdout == "valid: yes\nmoves: 4\nshortest: 4\nrepeats: 0\nline: 3\n"
    assert "5 cells and begins on line 3" in result.stderr


def test_check_says_that_nothing_was_returned(fork):
    assert "returned nothing" in maze("check", fork, "-", text="None\n", status=2).stderr


def test_check_stops_at_the_first_wrong_entry(fork):
    path = RIGHT.replace("(2, 2)", "(1, 1)")
    result = maze("check", fork, "-", text=path, status=1)
    assert result.stdout == "valid: no\nstep: 2\nreason: wall\n"
    assert "(1, 1) is a wall." in result.stderr


def test_an_unreadable_path_names_its_file(fork, tmp_path):
    (tmp_path / "path.txt").write_text("[(2, 0),\n (2)]")
    result = maze("check", fork, tmp_path / "path.txt", status=2)
    assert "path.txt: Line 2, column 2" in result.stderr


def corpus_rows():
    if "MM_CORPUS_DIR" not in os.environ:
        return []
    folder = Path(os.environ["MM_CORPUS_DIR"], "mazes")
    with open(folder / "expected.tsv", encoding="utf-8") as table:
        return [
            pytest.param(folder / row["file"], row, id=row["file"])
            for row in csv.DictReader(table, delimiter="\t")
            if row["file"].startswith(("png/braid200", "python/exam", "thin"))
        ]


@pytest.mark.parametrize("path, row", corpus_rows())
def test_optimal_methods_count_moves_not_junctions(path, row):
    name = [] if row["name"] == "-" else ["--name", row["name"]]
    for method in "shortest", "breadth-first", "a-star", "dead-end-filling":
        found = figures(maze("solve", path, *name, "--method", method))
        assert found["moves"] == row["moves"]
        assert found["exit"] in row["exits"].split(";")
        assert len(ast.literal_eval(found["path"])) == int(row["moves"]) + 1
