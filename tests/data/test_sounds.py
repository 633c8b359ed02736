# SPDX-License-Identifier: GPL-3.0-or-later
"""The sounds that the build synthesises."""

import array
import subprocess
import sys
import wave
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / 'build-aux/make-sounds'
FULL_SCALE = 32767


def synthesise(folder, name):
    """Returns a sound's samples and their rate."""
    path = folder / f'{name}.wav'
    subprocess.run([sys.executable, SCRIPT, path], check=True)
    with wave.open(str(path)) as sound:
        return array.array('h', sound.readframes(sound.getnframes())), sound.getframerate()


@pytest.mark.parametrize('name, seconds', [('drop', .15), ('tick', .15), ('thud', .15), ('win', 1)])
def test_a_sound_is_short_and_audible_and_has_no_sudden_edge(tmp_path, name, seconds):
    samples, rate = synthesise(tmp_path, name)
    assert len(samples) / rate <= seconds
    assert 0.1 < max(map(abs, samples)) / FULL_SCALE < 0.8
    assert samples[0] == samples[-1] == 0


def test_the_win_is_three_rising_notes(tmp_path):
    samples, rate = synthesise(tmp_path, 'win')

    def measure_pitch(start):
        part = samples[int(start * rate):int((start + 0.1) * rate)]
        return 10 * sum(before < 0 <= after for before, after in zip(part, part[1:]))

    assert list(map(measure_pitch, (0.01, 0.13, 0.25))) == pytest.approx([523, 659, 784], abs=15)
