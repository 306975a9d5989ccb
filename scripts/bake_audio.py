#!/usr/bin/env python3
"""Synthesise the music, ambience, effects and loops described in scripts/synth into assets/audio.

The same sources and tools always give the same bytes. Needs NumPy, oggenc and sox.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np

from synth.catalogue import recipes
from synth.dsp import RATE, Signal, peak, resample, rms
from synth.notation import ScoreError

AUDIO = Path(__file__).resolve().parent.parent / "assets" / "audio"
# By folder. What is only heard behind something else needs fewer bits.
VORBIS_QUALITY = {"music": 2.5, "lifts": -1, "ambience": -1}
AMBIENCE_RATE = 14_000  # At that quality, Vorbis keeps what lies below 4.8 kHz.


class BakeError(Exception):
    """A problem with the tools, worded for the person baking."""


def encoder_for(file: Path, rate: int, channels: int) -> list[str]:
    """A command that reads 16-bit samples."""
    if file.suffix == ".ogg":
        # Ogg streams get a random serial number unless they are given one.
        quality = VORBIS_QUALITY[file.parent.name]
        options = f"--quiet --raw --raw-rate {rate} --raw-chan {channels} --serial 1 --quality={quality}"
        return ["oggenc", *options.split(), "--output", str(file), "-"]
    options = f"-R -t raw -r {rate} -e signed -b 16 -c {channels} -L -"
    return ["sox", *options.split(), "--comment", "", str(file)]


def write(file: Path, sound: Signal) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    rate = AMBIENCE_RATE if file.parent.name == "ambience" else RATE
    command = encoder_for(file, rate, channels=len(np.atleast_2d(sound)))
    frames = np.round(resample(sound, rate).T * 32767).astype("<i2")
    try:
        subprocess.run(command, input=frames.tobytes(), check=True)
    except FileNotFoundError as error:
        raise BakeError(f"{command[0]} is not installed") from error
    except subprocess.CalledProcessError as error:
        raise BakeError(f"{command[0]} could not write {file}") from error


def main() -> int:
    files = {Path(path): recipe for path, recipe in recipes().items()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="sounds (crash) or folders (loops) to bake; all by default")
    parser.add_argument("--output", type=Path, default=AUDIO, help="the folder to write into")
    arguments = parser.parse_args()
    wanted = set(arguments.names)
    if unknown := wanted - {name for path in files for name in (path.stem, path.parent.name)}:
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")

    for path, recipe in files.items():
        if wanted and not wanted & {path.stem, path.parent.name}:
            continue
        try:
            sound = recipe()
            write(arguments.output / path, sound)
        except (BakeError, ScoreError, OSError) as error:
            print(f"bake_audio: {path}: {error}", file=sys.stderr)
            return 1
        seconds, decibels = sound.shape[-1] / RATE, 20 * np.log10(rms(sound))
        print(f"{path!s:28}{seconds:6.2f} s  peak {peak(sound):.2f}  RMS {decibels:.1f} dB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
