# SPDX-License-Identifier: GPL-3.0-or-later
"""What the benchmarks written in Python share. `mm-bench.c` does the same for those in C."""

import resource
import statistics
import subprocess


def command_cpu_ms(command):
    """Runs a command, discards its output and returns the CPU time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def report(name, samples):
    """Prints the median and the range of the samples."""
    print(f'{name}: {statistics.median(samples):.4g} '
          f'({min(samples):.4g} to {max(samples):.4g}, of {len(samples)})', flush=True)


def report_ratio(name, ours, peers):
    """Reports ours over the peer's, for pairs of samples that were each taken back to back."""
    report(name, [our / peer for our, peer in zip(ours, peers, strict=True)])
