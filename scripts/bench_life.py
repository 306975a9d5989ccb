#!/usr/bin/env python3
"""Races `pothole life` against Golly's `bgolly`, and prints a Markdown table.

The programs take turns, so that a busy machine slows both alike, and each is charged the CPU time of its
whole process. Exits with 1 if their populations differ or a target is missed.
"""

import argparse
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LEAST_SPEEDUP = 1.5
LEAST_MEAN_SPEEDUP = 3.0
MOST_SOUP_MIB = 48.0


@dataclass(frozen=True)
class Soup:
    """A half-full random square. The side is a multiple of 64."""

    side: int
    seed: int


@dataclass(frozen=True)
class Workload:
    pattern: Soup | str  # A soup, or a file in Golly's Patterns folder.
    generations: int

    @property
    def name(self) -> str:
        if isinstance(self.pattern, Soup):
            return f"soup {self.pattern.side} × {self.pattern.side}, seed {self.pattern.seed}"
        return Path(self.pattern).name

    @property
    def algorithm(self) -> str:
        """The faster of Golly's two."""
        return "QuickLife" if isinstance(self.pattern, Soup) else "HashLife"


WORKLOADS = [
    Workload(Soup(1024, 1), 4000),
    Workload(Soup(2048, 1), 4000),
    Workload("Life/Methuselahs/ark2.rle", 2**19),
    Workload("Life/Guns/Cordership-gun-p784.rle", 10**9),
    Workload("Life/Breeders/p100-H-channel-breeder.rle", 10**9),
    Workload("HashLife/metacatacryst.mc", 2**30),
    Workload("HashLife/metapixel-galaxy.mc.gz", 2**20),
]

# Of the same kinds, to show that the speed does not depend on the patterns above.
OTHER_WORKLOADS = [
    Workload(Soup(1536, 7), 3000),
    Workload(Soup(3072, 8), 2000),
    Workload("Life/Methuselahs/ark1.rle", 10**6),
    Workload("Life/Guns/2c5-spaceship-gun-p690.rle", 10**9),
    Workload("Life/Breeders/slide-breeder.rle", 10**9),
    Workload("HashLife/catacryst.mc", 2**28),
    Workload("HashLife/metapixel-p216-gun.mc.gz", 2**20),
]


def splitmix64(state: int) -> Iterator[int]:
    mask = 2**64 - 1
    while True:
        state = (state + 0x9E3779B97F4A7C15) & mask
        z = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & mask
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & mask
        yield z ^ (z >> 31)


def soup_tokens(soup: Soup) -> Iterator[str]:
    words = splitmix64(soup.seed)
    for y in range(soup.side):
        row = "".join(format(next(words), "064b")[::-1] for _ in range(soup.side // 64))
        for bit, run in itertools.groupby(row.rstrip("0")):
            length = len(list(run))
            yield (str(length) if length > 1 else "") + "bo"[int(bit)]
        yield "$" if y < soup.side - 1 else "!"


def write_soup(soup: Soup, file: Path) -> None:
    with file.open("w", encoding="ascii") as out:
        print(f"x = {soup.side}, y = {soup.side}, rule = B3/S23", file=out)
        line = ""
        for token in soup_tokens(soup):
            if len(line) + len(token) > 70:
                print(line, file=out)
                line = ""
            line += token
        print(line, file=out)


@dataclass(frozen=True)
class Run:
    last_line: str
    seconds: float
    mib: float  # Never less than this script's own, which a child inherits.


def measure(command: list[str]) -> Run:
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode(errors="replace").strip()
    if child.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{text}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    mib = usage.ru_maxrss * bytes_per_unit / 2**20
    return Run(text.splitlines()[-1], usage.ru_utime + usage.ru_stime, mib)


@dataclass(frozen=True)
class Result:
    workload: Workload
    ours: list[Run]
    gollys: list[Run]

    @property
    def speedups(self) -> list[float]:
        return [golly.seconds / ours.seconds for ours, golly in zip(self.ours, self.gollys)]

    @property
    def speedup(self) -> float:
        return statistics.median(self.speedups)

    @property
    def mib(self) -> float:
        return max(run.mib for run in self.ours)

    @property
    def allowed_mib(self) -> float:
        if isinstance(self.workload.pattern, Soup):
            return MOST_SOUP_MIB
        return min(run.mib for run in self.gollys)

    @property
    def meets_targets(self) -> bool:
        return self.speedup >= LEAST_SPEEDUP and self.mib <= self.allowed_mib

    def table_row(self) -> str:
        cells = [
            self.workload.name,
            f"{self.workload.generations:,}",
            self.workload.algorithm,
            f"{statistics.median(run.seconds for run in self.gollys):.3f}",
            f"{statistics.median(run.seconds for run in self.ours):.3f}",
            f"{self.speedup:.1f} ({min(self.speedups):.1f}–{max(self.speedups):.1f})",
            f"{self.mib:.0f} / {self.allowed_mib:.0f}",
            "yes" if self.meets_targets else "**no**",
        ]
        return f"| {' | '.join(cells)} |"


def race(workload: Workload, file: Path, pothole: Path, rounds: int) -> Result:
    generations = str(workload.generations)
    result = Result(workload, [], [])
    for _ in range(rounds):
        golly = measure(["bgolly", "-a", workload.algorithm, "-M", "2048", "-m", generations, str(file)])
        ours = measure([str(pothole), "life", str(file), "--generations", generations, "--json"])
        expected = golly.last_line.split()[-1].replace(",", "")
        population = json.loads(ours.last_line)["population"]
        if population != expected:
            sys.exit(f"{workload.name}: the population is {population}, but Golly says {expected}")
        result.gollys.append(golly)
        result.ours.append(ours)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pothole", type=Path, default=Path(__file__).resolve().parents[1] / "build/pothole")
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"))
    parser.add_argument("--quick", action="store_true", help="one round in place of seven")
    parser.add_argument("--others", action="store_true", help="run other patterns of the same kinds")
    options = parser.parse_args()
    if not options.pothole.is_file():
        parser.error(f"{options.pothole} is missing: build the game, or pass --pothole")
    if not shutil.which("bgolly") or not options.patterns.is_dir():
        parser.error("bgolly and its patterns are needed: install Debian's golly package")

    print("| Pattern | Generations | Algorithm | Golly, s | Ours, s | Times as fast | MiB / allowed | Met |")
    print("|---|--:|---|--:|--:|--:|--:|---|")
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for workload in OTHER_WORKLOADS if options.others else WORKLOADS:
            if isinstance(workload.pattern, Soup):
                file = Path(folder) / "soup.rle"
                write_soup(workload.pattern, file)
            else:
                file = options.patterns / workload.pattern
            results.append(race(workload, file, options.pothole.resolve(), 1 if options.quick else 7))
            print(results[-1].table_row(), flush=True)

    mean = statistics.geometric_mean(result.speedup for result in results)
    print(f"\nGeometric mean: {mean:.1f} times as fast.")
    return 0 if mean >= LEAST_MEAN_SPEEDUP and all(result.meets_targets for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
