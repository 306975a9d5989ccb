#!/usr/bin/env python3
"""Run `pothole bench` and a race of Dust Racing 2D in turn, under one Xvfb at 1280x720, and compare them.

Needs a full build (scripts/test makes one), Xvfb, xdotool and Debian's dustracing2d.
"""

import argparse
import contextlib
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

PEER = "/usr/games/dustrac-game"
PEER_MENU_STEPS = 7  # Its titles, play, difficulty, laps and track, and some to spare.
PEER_STEP_FRAMES = 50
PEER_START_FRAMES = 300  # Its fade and its start lights.

SCENES: dict[str, list[str]] = {
    "one player": [],
    "four players": ["--players", "4"],
    "lean": ["--quality", "lean"],
    "open road": ["--open-road"],
}

Figures = dict[str, float]


@contextlib.contextmanager
def virtual_display() -> Iterator[str]:
    """Start an Xvfb on a free display and give its name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout is not None
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


class Run:
    """The surroundings of one program's run: an empty home, a silent sound device and the frame log."""

    def __init__(self, build: Path, display: str, home: Path) -> None:
        self.log = home / "frames"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display,
            "ALSOFT_DRIVERS": "null",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "LD_PRELOAD": str(build / "libframe-log.so"),
            "POTHOLE_FRAME_LOG": str(self.log),
        }
        self.launched = time.monotonic()

    def frames(self) -> list[tuple[float, float]]:
        """The clock and the CPU time at each frame so far."""
        lines = self.log.read_text().split("\n")[:-1] if self.log.exists() else []
        return [(float(line.split()[0]), float(line.split()[1])) for line in lines]

    def wait_frames(self, count: int) -> None:
        goal = len(self.frames()) + count
        deadline = time.monotonic() + 120
        while len(self.frames()) < goal:
            if time.monotonic() > deadline:
                raise SystemExit("the program has stopped drawing")
            time.sleep(0.2)

    def startup_ms(self) -> float:
        return 1000 * (self.frames()[0][0] - self.launched)

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)


def measure_ours(run: Run, build: Path, seconds: int, scene: list[str]) -> Figures:
    command = [str(build / "pothole"), "bench", "--json", "--seconds", str(seconds), *scene]
    printed = json.loads(subprocess.run(command, env=run.environment, check=True, capture_output=True).stdout)
    figures = {key: float(value) for key, value in printed.items() if key != "renderer"}
    # From outside, so that loading the program counts too.
    return figures | {"startup_ms": run.startup_ms()}


def measure_peer(run: Run, seconds: int, screenshot: Path | None) -> Figures:
    quiet = subprocess.DEVNULL
    with subprocess.Popen([PEER], env=run.environment, stdout=quiet, stderr=quiet) as peer:
        try:
            run.wait_frames(PEER_STEP_FRAMES)
            run.xdotool("mousemove", "5", "5")
            for _ in range(PEER_MENU_STEPS):
                run.xdotool("key", "Return")
                run.wait_frames(PEER_STEP_FRAMES)
            run.xdotool("keydown", "Up")
            run.wait_frames(PEER_START_FRAMES)
            start = time.monotonic()
            time.sleep(seconds)
            frames = [frame for frame in run.frames() if frame[0] >= start]
            status = Path(f"/proc/{peer.pid}/status").read_text()
            if screenshot:
                subprocess.run(["import", "-window", "root", str(screenshot)], env=run.environment, check=True)
            run.xdotool("keyup", "Up")
        finally:
            peer.kill()
    gaps = sorted(1000 * (later[0] - earlier[0]) for earlier, later in zip(frames, frames[1:]))
    return {
        "cpu_ms_per_frame": 1000 * (frames[-1][1] - frames[0][1]) / len(gaps),
        "frames_per_second": 1000 / statistics.fmean(gaps),
        "frame_ms_p99": gaps[len(gaps) * 99 // 100],
        "startup_ms": run.startup_ms(),
        "peak_memory_mib": int(status.split("VmHWM:")[1].split()[0]) / 1024,
    }


def processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    facts = {name.strip(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
    return f"{facts.get('model name')}, family {facts.get('cpu family')}, {facts.get('cpu MHz')} MHz, {os.cpu_count()} cores"


def print_medians(scene: str, ours: list[Figures], peers: list[Figures]) -> None:
    print(f"{scene:22}{'ours':>12}{'peer':>12}{'ratio':>8}   each round")
    for key in ours[0]:
        rounds = [figures[key] for figures in ours]
        line = f"{key:22}{statistics.median(rounds):12.1f}"
        if key in peers[0]:
            # Round by round, because a shared machine's speed drifts.
            rounds = [own[key] / peer[key] for own, peer in zip(ours, peers)]
            theirs = statistics.median(figures[key] for figures in peers)
            line += f"{theirs:12.1f}{statistics.median(rounds):8.2f}"
        print(f"{line:54}   " + " ".join(f"{value:.2f}" for value in rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).resolve().parent.parent / "build")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=int, default=20, help="of frames measured in each round")
    parser.add_argument("--screenshot", type=Path, help="of the peer as it is measured (needs ImageMagick)")
    parser.add_argument("--circuit", help="in place of the heaviest")
    options = parser.parse_args()
    build = options.build.resolve()
    place = ["--circuit", options.circuit] if options.circuit else []

    ours: dict[str, list[Figures]] = {scene: [] for scene in SCENES}
    peers: list[Figures] = []
    with virtual_display() as display:
        for _ in range(options.rounds):
            for scene, arguments in SCENES.items():
                with tempfile.TemporaryDirectory() as home:
                    run = Run(build, display, Path(home))
                    ours[scene].append(measure_ours(run, build, options.seconds, arguments + place))
            with tempfile.TemporaryDirectory() as home:
                peers.append(measure_peer(Run(build, display, Path(home)), options.seconds, options.screenshot))

    print("processor:", processor())
    for scene, rounds in ours.items():
        print_medians(scene, rounds, peers)


if __name__ == "__main__":
    main()
