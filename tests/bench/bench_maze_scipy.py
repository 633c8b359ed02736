#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compare solving and making a maze of 1,000 x 1,000 rooms with SciPy.

The yardstick is breadth_first_order on the corpus's perfect2k.png (without
the corpus, on a generated maze of that size), in its fastest form: a
symmetric CSR graph that is already built. Times are CPU milliseconds, the
best of five runs.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

try:
    import numpy as np
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import breadth_first_order
except ImportError:
    print("SciPy is not installed.")
    sys.exit(77)

CLI = os.environ["MM_CLI"]
MODEL = Path(os.environ["MM_BUILD_DIR"], "tests", "bench", "bench-maze")
NEW = ["new", "--width", "1000", "--height", "1000", "--seed", "1"]
RUNS = 5


def run_cli(*arguments):
    """Run a maze command, and return its CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [CLI, "maze", *arguments],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (sum(after[:2]) - sum(before[:2]))


def write_digits(path):
    """Write the maze to be solved, and return its name."""
    corpus = os.environ.get("MM_CORPUS_DIR")
    if corpus is None:
        run_cli(*NEW, "--algorithm", "prim", "-o", path)
        return "generated"
    run_cli("convert", Path(corpus, "mazes/png/perfect2k.png"), "-o", path)
    return "perfect2k.png"


def time_scipy(path):
    rows = path.read_bytes().split()
    blocks = np.array([np.frombuffer(row, np.uint8) for row in rows])
    free = blocks != ord("1")
    ids = np.arange(free.size).reshape(free.shape)
    across = free[:, :-1] & free[:, 1:]
    down = free[:-1] & free[1:]
    first = np.r_[ids[:, :-1][across], ids[:-1][down]]
    second = np.r_[ids[:, 1:][across], ids[1:][down]]
    edges = np.r_[first, second], np.r_[second, first]
    graph = csr_matrix((np.ones(2 * len(first)), edges), (free.size,) * 2)
    start = ids[blocks == ord("2")][0]

    times = []
    for _ in range(RUNS):
        begun = time.process_time()
        order, _ = breadth_first_order(graph, start, directed=True)
        times.append(1000 * (time.process_time() - begun))
    assert len(order) == free.sum()
    return min(times)


def time_ours(path):
    lines = subprocess.check_output([MODEL, path], text=True).splitlines()
    pairs = (line.split(": ") for line in lines)
    times = {name: float(ms) for name, ms in pairs}
    times["solve-command"] = min(run_cli("solve", path) for _ in range(RUNS))
    times["new-command"] = min(run_cli(*NEW) for _ in range(RUNS))
    return times


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.txt")
        print(f"maze: {write_digits(path)}")
        scipy = time_scipy(path)
        ours = time_ours(path)

    print(f"scipy-ms: {scipy:.1f}")
    print(f"shortest-times-faster: {scipy / ours['shortest']:.1f}")
    for name, ms in ours.items():
        print(f"{name}-ms: {ms:.1f}")
        print(f"{name}-share-of-scipy: {ms / scipy:.2f}")


if __name__ == "__main__":
    main()
