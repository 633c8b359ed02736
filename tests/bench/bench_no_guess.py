#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""CPU time to deal a no-guess board, beside Simon Tatham's Mines.

Each run has its own seed, and times our command and then the peer's. A time is that of the whole
process, divided by the boards that it dealt.
"""

import os
import shutil

from measuring import command_cpu_ms, report, report_ratio

# Width, height, mines, the number of runs, and how many boards each program deals in a run.
CASES = [
    (30, 16, 99, 9, 2000, 150),
    (30, 16, 170, 5, 60, 12),
    (100, 100, 2000, 5, 25, 5),
    (30, 16, 200, 5, 100, 2),
]


def time_ours(width, height, mines, seed, count):
    options = f'--width {width} --height {height} --mines {mines} --seed {seed} --count {count}'
    command = [os.environ['MM_CLI'], 'mines', 'new', '--rule=no-guess', '--jobs=1']
    return command_cpu_ms(command + options.split()) / count


def time_peer(peer, width, height, mines, seed, count):
    game = f'{width}x{height}n{mines}#{seed}'
    return command_cpu_ms([peer, '--generate', str(count), game]) / count


def main():
    peer = shutil.which('sgt-mines', path=os.environ['PATH'] + ':/usr/games')
    if peer is None:
        print('peer: skipped, sgt-mines is not installed')

    for width, height, mines, n_runs, count, peer_count in CASES:
        ours, peers = [], []
        for seed in range(1, n_runs + 1):
            ours.append(time_ours(width, height, mines, seed, count))
            if peer is not None:
                peers.append(time_peer(peer, width, height, mines, seed, peer_count))

        name = f'{width}x{height}-{mines}'
        report(f'{name}-ms', ours)
        if peer is not None:
            report(f'{name}-peer-ms', peers)
            report_ratio(f'{name}-times-faster', peers, ours)


if __name__ == '__main__':
    main()
