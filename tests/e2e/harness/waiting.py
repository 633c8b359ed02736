# SPDX-License-Identifier: GPL-3.0-or-later
"""Waiting on a condition. The limit only ends a failing test, so it is generous."""

import os
import time

TIMEOUT = float(os.environ.get('MM_E2E_TIMEOUT', 60))


def wait_for(condition, what=None, timeout=TIMEOUT):
    """Returns the first true result of `condition`. `what`, or its result, describes the wait."""
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    pause = 0.01
    while True:
        late = time.monotonic() > deadline
        result = condition()
        if result:
            return result
        if late:
            raise AssertionError(f'gave up waiting for {what() if callable(what) else what}')
        time.sleep(pause)
        pause = min(pause * 1.5, 0.3)


def wait_until_equal(read, expected):
    """Waits until `read` returns `expected`."""
    __tracebackhide__ = True
    wait_for(lambda: read() == expected, lambda: f'{expected!r}; it is {read()!r}')
