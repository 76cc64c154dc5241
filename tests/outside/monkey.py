"""Seeded random clicks, keys and text. Takes the number of actions, and the seed."""

import random
import sys

import pyatspi
from desktop import App, wait_for, xdotool

KEYS = (
    "1 2 3 4 5 6 7 8 9 0 a j q k x plus minus asterisk slash Tab Tab shift+Tab Up Down Left Right "
    "Page_Down End space Return Escape BackSpace ctrl+1 ctrl+2 ctrl+n ctrl+n ctrl+h ctrl+z ctrl+g "
    "ctrl+r ctrl+a ctrl+c ctrl+v"
).split()
TEXTS = ["24", "-1", "0", "999", "5000", "2.5", "abc", "<b>%s&", "(1+2+3)*4", "none", "3 3 8 8"]
SIZES = [(360, 640), (700, 500), (960, 640), (1500, 1000)]

# Clicks stay clear of the header bar, and keys of its menu, which would close the window or open
# GTK's own dialogs.
TOP = 60


def act(chance, window, menu, size):
    """Returns the size of the window afterwards."""
    roll = chance.random()
    x, y = chance.randrange(12, size[0] - 12), chance.randrange(TOP, size[1] - 12)
    if any(part.has_state(pyatspi.STATE_FOCUSED) for part in menu):
        xdotool("key", "Tab")
    if roll < 0.5:
        xdotool("mousemove", x, y, "click", "--delay", 0, chance.choice([1] * 8 + [4, 5]))
    elif roll < 0.94:
        xdotool("key", "--delay", 0, chance.choice(KEYS))
    elif roll < 0.99:
        xdotool("type", "--delay", 0, "--", chance.choice(TEXTS))
    else:
        size = chance.choice(SIZES)
        xdotool("windowsize", window, *size)
    return size


def main():
    chance = random.Random(int(sys.argv[2]))
    app = App()
    # GTK 4.8 itself leaks a task for each paste from an empty clipboard.
    app.press("Copy")
    menu = [node for node in app.nodes() if node.name == "Main Menu"]
    size = SIZES[2]
    for _ in range(int(sys.argv[1])):
        size = act(chance, app.window, menu, size)
        # The answer comes from the app's main loop, so this keeps in step with it.
        wait_for("the app", lambda: app.process.poll() is not None or app.root.childCount > 0)
        assert app.process.poll() is None, app.complaints()
    app.quit()


main()
