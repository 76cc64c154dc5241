"""Times launch to first frame, and takes the resident memory, of each command given, in turns.

Run it under tests/with-display, where the screen is black until a window is drawn at its corner.
"""

import ctypes
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 7
SETTLE_SECONDS = 1.0
PROBE = (100, 100)
ALL_PLANES = 0xFFFFFF
Z_PIXMAP = 2

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def is_drawn() -> bool:
    root = x11.XDefaultRootWindow(display)
    image = ctypes.c_void_p(x11.XGetImage(display, root, *PROBE, 1, 1, ALL_PLANES, Z_PIXMAP))
    pixel: int = x11.XGetPixel(image, 0, 0)
    x11.XDestroyImage(image)
    return pixel != 0


def launch(command: str, renderer: str) -> tuple[float, float]:
    """Returns milliseconds and megabytes."""
    while is_drawn():
        time.sleep(0.01)
    start = time.monotonic()
    process = subprocess.Popen(command, env=os.environ | {"GSK_RENDERER": renderer})
    while not is_drawn():
        if process.poll() is not None:
            sys.exit(f"{command} ended before it drew anything")
        time.sleep(0.002)
    elapsed = time.monotonic() - start
    time.sleep(SETTLE_SECONDS)
    resident = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
    process.kill()
    process.wait()
    return elapsed * 1000, int(resident) / 1024


def main(commands: list[str]) -> None:
    for renderer in ("cairo", "gl"):
        rounds = [[launch(command, renderer) for command in commands] for _ in range(ROUNDS)]
        for command, results in zip(commands, zip(*rounds)):
            milliseconds, megabytes = map(statistics.median, zip(*results))
            print(f"{renderer:6} {Path(command).name:18} {milliseconds:5.0f} ms {megabytes:6.1f} MB")


main(sys.argv[1:])
