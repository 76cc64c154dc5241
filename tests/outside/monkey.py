"""Seeded random clicks, keys and text, all over the app.

Takes the program, which is built with stand-in-dialogs.c, the number of actions and the seed.
It prints how often it was on each screen, and the app's memory as it goes."""

import collections
import random
import re
import subprocess
import sys
from pathlib import Path

from desktop import App, list_windows, wait_for

KEYS = (
    "1 2 3 4 5 6 7 8 9 0 a j q k p z x plus minus asterisk slash asciicircum period Tab Tab Tab "
    "shift+Tab Up Down Left Right Page_Down Page_Up End space Return Return Escape BackSpace Delete "
    "Insert alt+1 alt+2 alt+Left alt+Up alt+Down ctrl+n ctrl+h ctrl+z ctrl+g ctrl+r ctrl+a ctrl+c ctrl+v"
).split()
DOORS = "ctrl+1 ctrl+2 ctrl+2 ctrl+3 ctrl+3 ctrl+p ctrl+p ctrl+question F1 F10 F11".split()
TEXTS = ["24", "-1", "0", "999", "5000", "2.5", "abc", "<b>%s&", "(1+2+3)*4", "none", "3 3 8 8"]
SIZES = [(360, 640), (700, 500), (960, 640), (1500, 1000)]
HOME_FILES = {
    "hands.txt": "Homework\n(1) 3 3 8 8\n(2) 1 1 1 1\n(3) 3 4 -6 10\n",
    # There is no close button, and the licence's link opens no browser.
    ".config/gtk-4.0/settings.ini": "[Settings]\ngtk-decoration-layout=:\n",
    ".config/mimeapps.list": "[Default Applications]\nx-scheme-handler/https=idle.desktop\n",
    ".local/share/applications/idle.desktop": "[Desktop Entry]\nType=Application\nName=Idle\nExec=true %u\n",
}
BURST = 10
HEADER_HEIGHT = 100
# GTK 4.8 releases a press twice if a menu opens between the press and the release, and finds no
# monitor for a menu whose button has been carried off the screen.
GTK_FAULT = re.compile(r"\n.* (Broken accounting of active state|gdk_monitor_get_geometry:) .*\n")

class MonkeyApp(App):
    def complaints(self):
        return GTK_FAULT.sub("", super().complaints())


def measure(window):
    output = subprocess.run(["xdotool", "getwindowgeometry", window], capture_output=True, text=True)
    return [int(side) for side in re.findall(r"(\d+)x(\d+)", output.stdout + " 9x9")[0]]


def choose_action(chance, window, size, is_main):
    roll = chance.random()
    spot = ["mousemove", "--window", window, *(chance.randrange(side) for side in size)]
    if roll < 0.46:
        return [*spot, "click", "--delay", 0, chance.choice([1] * 8 + [4, 5])]
    if roll < 0.5:
        # Not by the header bar, which would carry the window off the screen.
        start = [*spot[:-1], max(spot[-1], HEADER_HEIGHT)]
        end = [*spot[:3], *(chance.randrange(side) for side in size)]
        return [*start, "mousedown", 1, *end, "mouseup", 1]
    if roll < (0.955 if is_main else 0.93):
        return ["key", "--delay", 0, chance.choice(KEYS)]
    if roll < 0.97:
        return ["key", "--delay", 0, chance.choice(DOORS) if is_main else "Escape"]
    if roll < 0.995 or not is_main:
        return ["type", "--delay", 0, "--args", 1, "--", chance.choice(TEXTS)]
    return ["windowsize", window, *chance.choice(SIZES)]


def get_megabytes(app):
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) // 1024


def main():
    n_actions, chance = int(sys.argv[2]), random.Random(int(sys.argv[3]))
    for name, text in HOME_FILES.items():
        (Path.home() / name).parent.mkdir(parents=True, exist_ok=True)
        (Path.home() / name).write_text(text)
    app = MonkeyApp(Path(sys.argv[1]).resolve())
    # So that there is something to paste.
    app.press("Copy")
    visits = collections.Counter()
    for done in range(0, n_actions, BURST):
        window = (list_windows() or [app.window])[-1]
        size = measure(window)
        actions = [choose_action(chance, window, size, window == app.window) for _ in range(BURST)]
        # A window may close in the middle of a burst.
        words = ["windowmove", app.window, 0, 0, "windowfocus", window]
        words += (word for action in actions for word in action)
        subprocess.run(["xdotool", *map(str, words)], check=False, stderr=subprocess.DEVNULL)
        # The answer comes from the app's main loop, so this keeps in step with it.
        wait_for("the app", lambda: app.process.poll() is not None or app.root.children())
        assert app.process.poll() is None and not app.complaints(), f"{app.complaints()}\nafter {actions}"
        visits[wait_for("a name", lambda: [w.name or "?" for w in app.root.children()][-1:])[0]] += BURST
        if done % 2000 == 0:
            print(f"{done} actions: {get_megabytes(app)} MB", flush=True)
    print(dict(visits))
    app.quit()


main()
