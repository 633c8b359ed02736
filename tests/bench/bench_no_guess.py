#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""CPU time to deal a no-guess board, beside Simon Tatham's Mines in the same run."""

import os
import resource
import shutil
import subprocess

# Width, height, mines, and how many boards each program deals.
CASES = [
    (30, 16, 99, 2000, 500),
    (30, 16, 170, 500, 60),
    (100, 100, 2000, 50, 25),
    (30, 16, 200, 500, 5),
]


def cpu_ms(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def main():
    peer = shutil.which("sgt-mines", path=os.environ["PATH"] + ":/usr/games")
    if peer is None:
        print("peer: skipped, sgt-mines is not installed")

    for width, height, mines, count, peer_count in CASES:
        name = f"{width}x{height}-{mines}"
        options = f"--width {width} --height {height} --mines {mines} --count {count}".split()
        command = [os.environ["MM_CLI"], "mines", "new", "--rule=no-guess", "--seed=1", "--jobs=1"]
        ours = cpu_ms(command + options) / count
        print(f"{name}-ms: {ours:.3f}", flush=True)
        if peer is not None:
            theirs = cpu_ms([peer, "--generate", str(peer_count), f"{width}x{height}n{mines}"])
            print(f"{name}-peer-ms: {theirs / peer_count:.3f}")
            print(f"{name}-times-faster: {theirs / peer_count / ours:.1f}", flush=True)


if __name__ == "__main__":
    main()
