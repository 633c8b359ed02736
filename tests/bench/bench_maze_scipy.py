#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares solving and making mazes of 1,000 x 1,000 rooms with SciPy's breadth-first search.

The peer is breadth_first_order in its fastest form, on a symmetric CSR graph that is already
built. It visits every cell and notes its predecessor. Our breadth-first search does the same here,
so that is the like-for-like figure; our shortest path searches from both ends and stops early.

Each of our samples is the CPU time of a new process, and is divided by a sample that SciPy gives
just before on the same maze. A command's time includes its start-up, reading and writing.
`maze new` always uses its default generator, whichever maze SciPy searches.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from measuring import command_cpu_ms, report, report_ratio

try:
    import numpy as np
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import breadth_first_order
except ImportError:
    print('SciPy is not installed.')
    sys.exit(77)

MAZE = [os.environ['MM_CLI'], 'maze']
SEARCH = Path(os.environ['MM_BUILD_DIR'], 'tests', 'bench', 'bench-maze')
SEEDS = [1, 2, 3]
RUNS = 3

# The backtracker's mazes have very long solutions to print, and Prim's very short ones.
ALGORITHMS = ['backtracker', 'prim']


def new_command(seed):
    return [*MAZE, 'new', '--width', '1000', '--height', '1000', '--seed', str(seed)]


def prepare_scipy(path):
    """Returns a function that times SciPy's search of the maze of digits at `path`."""
    blocks = np.array([np.frombuffer(row, np.uint8) for row in path.read_bytes().split()])
    free = blocks != ord('1')
    ids = np.arange(free.size).reshape(free.shape)
    across = free[:, :-1] & free[:, 1:]
    down = free[:-1] & free[1:]
    first = np.r_[ids[:, :-1][across], ids[:-1][down]]
    second = np.r_[ids[:, 1:][across], ids[1:][down]]
    edges = np.r_[first, second], np.r_[second, first]
    graph = csr_matrix((np.ones(2 * len(first)), edges), (free.size,) * 2)
    start = ids[blocks == ord('2')][0]

    def time_search():
        begun = time.process_time()
        order, _ = breadth_first_order(graph, start, directed=True)
        cpu_ms = 1000 * (time.process_time() - begun)
        assert len(order) == free.sum()
        return cpu_ms

    time_search()  # The first call is slower than the rest.
    return time_search


def time_our_search(method, path):
    return float(subprocess.check_output([SEARCH, method, path]))


def compare(family, path, makers):
    """Reports on the mazes that the commands in `makers` write, one for each seed."""
    ours = defaultdict(list)
    peers = defaultdict(list)

    for seed, maker in zip(SEEDS, makers, strict=True):
        subprocess.run([*maker, '-o', path], check=True, stderr=subprocess.DEVNULL)
        time_scipy = prepare_scipy(path)
        tasks = {
            'whole-search': lambda: time_our_search('whole', path),
            'shortest': lambda: time_our_search('shortest', path),
            'solve-command': lambda: command_cpu_ms([*MAZE, 'solve', path]),
            'new-command': lambda: command_cpu_ms(new_command(seed)),
        }
        for _ in range(RUNS):
            for name, task in tasks.items():
                peers[name].append(time_scipy())
                ours[name].append(task())

    report(f'{family}-scipy-ms', sum(peers.values(), []))
    for name in ours:
        report(f'{family}-{name}-ms', ours[name])
        report_ratio(f'{family}-{name}-share-of-scipy', ours[name], peers[name])


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, 'maze.txt')
        if 'MM_CORPUS_DIR' in os.environ:
            picture = Path(os.environ['MM_CORPUS_DIR'], 'mazes', 'png', 'perfect2k.png')
            compare('perfect2k', path, [[*MAZE, 'convert', picture]] * len(SEEDS))
        for algorithm in ALGORITHMS:
            compare(algorithm, path,
                    [[*new_command(seed), '--algorithm', algorithm] for seed in SEEDS])


if __name__ == '__main__':
    main()
