"""Sees the installed app as a screen reader does, and works it with real pointer and key events."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.02
# Later versions of GTK leave padding out of the positions that they report, so a pointer would miss.
EXACT_POSITIONS = "4.8."

T = TypeVar("T")
Accessible = Any

pyatspi.setTimeout(PATIENCE_SECONDS * 1000, -1)


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass  # A widget went away while it was being read.
        time.sleep(POLL_SECONDS)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*arguments: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True)


def program(name: str) -> str:
    return os.path.join(os.environ["BINDIR"], name)


@dataclass
class Node:
    role: str
    name: str
    accessible: Accessible

    def has_state(self, state: int) -> bool:
        return bool(self.accessible.getState().contains(state))

    def box(self) -> tuple[int, int, int, int]:
        box = self.accessible.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return box.x, box.y, box.width, box.height

    def tab_towards(self) -> bool:
        if self.has_state(pyatspi.STATE_FOCUSED):
            return True
        xdotool("key", "Tab")
        return False

    def activate(self) -> None:
        # A menu button holds the button that does the work.
        inner = (node for node in walk(self.accessible) if node.role == "toggle button")
        assert next(inner, self).accessible.queryAction().doAction(0), self.name


def walk(accessible: Accessible) -> Iterator[Node]:
    for child in accessible:
        if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
            yield Node(child.getRoleName(), child.name, child)
            yield from walk(child)


class App:
    """With no window manager, every window opens at the top left corner of the screen."""

    def __init__(self, *command: str, environment: dict[str, str] | None = None) -> None:
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            command or [program("make24")],
            env=os.environ | (environment or {}),
            stdin=subprocess.DEVNULL,
            stderr=self.errors,
        )
        self.root: Accessible = wait_for("the window", self._find_root)
        self.window = xdotool("search", "--sync", "--onlyvisible", "--class", "make24").split()[0]
        xdotool("windowfocus", self.window)

    def _find_root(self) -> Accessible:
        while GLib.MainContext.default().iteration(False):
            pass
        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clearCache()
        for root in desktop:
            if root is not None and root.name == "make24" and root.childCount > 0:
                root.setCacheMask(pyatspi.cache.NONE)
                return root
        return None

    def nodes(self) -> Iterator[Node]:
        return walk(self.root)

    def find(self, role: str, name: str) -> Node:
        """A name that ends in * is a prefix."""

        def matches(node: Node) -> bool:
            fits = node.name.startswith(name[:-1]) if name.endswith("*") else node.name == name
            return fits and node.role == role and node.box()[2] > 0

        def first_match() -> Node | None:
            return next((node for node in self.nodes() if matches(node)), None)

        return wait_for(f"{role} “{name}”", first_match)

    def click(self, role: str, name: str) -> None:
        node = self.find(role, name)
        if self.root.toolkitVersion.startswith(EXACT_POSITIONS):
            x, y, width, height = node.box()
            # A spinner's text is at its start, and its arrows at its end.
            xdotool("mousemove", x + width // 4, y + height // 2, "click", 1)
        elif role == "spin button":
            wait_for(f"the focus on “{name}”", node.tab_towards)
        else:
            node.activate()

    def press(self, name: str) -> None:
        self.click("push button", name)

    def complaints(self) -> str:
        self.errors.seek(0)
        return self.errors.read()

    def quit(self) -> None:
        """Asserts that the app ends well, and has had nothing to complain of."""
        request = ["gapplication", "action", "org.make24.Make24", "quit"]
        subprocess.run(request, check=False, stderr=subprocess.DEVNULL)
        status = self.process.wait(PATIENCE_SECONDS)
        assert (status, self.complaints()) == (0, ""), f"status {status}\n{self.complaints()}"
