"""Sees the installed app as a screen reader does, and works it with real pointer and key events."""

import fnmatch
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 25
POLL_SECONDS = 0.02
# Later versions of GTK leave padding out of the positions that they report, so a pointer would miss.
EXACT_POSITIONS = "4.8."

T = TypeVar("T")
Accessible = Any

pyatspi.setTimeout(PATIENCE_SECONDS * 1000, -1)


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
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

    def value(self) -> float:
        return float(self.accessible.queryValue().currentValue)

    def activate(self) -> None:
        # A menu button holds the button that does the work.
        inner = (node for node in walk(self.accessible) if node.role == "toggle button")
        assert next(inner, self).accessible.queryAction().doAction(0), self.name


def walk(accessible: Accessible) -> Iterator[Node]:
    for child in accessible:
        if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
            yield Node(child.getRoleName(), child.name, child)
            yield from walk(child)


def start_window_manager() -> None:
    """For full screen and minimising. It ends with the display."""
    subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for("openbox", lambda: subprocess.run(["xdotool", "get_desktop"], capture_output=True).stdout)


class App:
    """`click` uses the pointer alone. With `by_keyboard`, `press` and `fill` use the keys alone."""

    def __init__(
        self, *command: str, environment: dict[str, str] | None = None, by_keyboard: bool = False
    ) -> None:
        self.by_keyboard = by_keyboard
        self.focus: Accessible = None
        self.heard: list[str] = []
        pyatspi.Registry.registerEventListener(self._follow_focus, "object:state-changed:focused")
        pyatspi.Registry.registerEventListener(
            self._listen, "object:property-change:accessible-description"
        )
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            command or [program("make24")],
            env=os.environ | (environment or {}),
            cwd=os.environ["HOME"],
            stdin=subprocess.DEVNULL,
            stderr=self.errors,
        )
        self.root: Accessible = wait_for("the window", self._find_root)
        self.window = xdotool("search", "--sync", "--onlyvisible", "--class", "make24").split()[0]
        xdotool("windowfocus", "--sync", self.window)

    def _follow_focus(self, event: Any) -> None:
        if event.detail1:
            self.focus = event.source

    def _listen(self, event: Any) -> None:
        # A screen reader passes over a change in anything that does not have the focus.
        if event.any_data and event.source == self.focus:
            self.heard.append(event.any_data)

    def hear(self, pattern: str) -> None:
        """Waits for an announcement, with * for any text, and forgets those before it."""
        wait_for(f"“{pattern}” among {self.heard}", lambda: fnmatch.filter(self.heard, pattern))
        self.heard.clear()

    def _find_root(self) -> Accessible:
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
        """In the newest window that has it. Both take * for any text."""

        def matches(node: Node) -> bool:
            fits = fnmatch.fnmatchcase(node.name, name) and fnmatch.fnmatchcase(node.role, role)
            return fits and node.box()[2] > 0

        def first_match() -> Node | None:
            windows = reversed(list(self.root))
            return next((n for window in windows for n in walk(window) if matches(n)), None)

        return wait_for(f"{role} “{name}”", first_match)

    def names(self) -> list[str]:
        return wait_for("the names", lambda: [node.name for node in self.nodes()])

    def see(self, text: str) -> None:
        self.find("label", text)

    def tab_to(self, node: Node) -> None:
        def has_arrived() -> bool:
            inside = (node, *walk(node.accessible))
            if any(part.has_state(pyatspi.STATE_FOCUSED) for part in inside):
                return True
            xdotool("key", "Tab")
            return False

        wait_for(f"the focus on “{node.name}”", has_arrived)

    def point_at(self, node: Node) -> tuple[int, int]:
        """Where on the screen to click, once it has stopped moving."""
        boxes: list[tuple[int, int, int, int]] = []

        def is_still() -> bool:
            boxes.append(node.box())
            return boxes[-3:] == boxes[-1:] * 3

        wait_for(f"“{node.name}” to stand still", is_still)
        x, y, width, height = boxes[-1]
        window = xdotool("getwindowfocus").strip()
        # A spinner's text is at its start, and its arrows at its end.
        across = width // 4 if node.role == "spin button" else width // 2
        xdotool("mousemove", "--window", window, x + across, y + height // 2)
        left, top = (int(part.split(":")[1]) for part in xdotool("getmouselocation").split()[:2])
        return left, top

    def has_exact_positions(self) -> bool:
        return bool(self.root.toolkitVersion.startswith(EXACT_POSITIONS))

    def click(self, role: str, name: str) -> None:
        node = self.find(role, name)
        if self.has_exact_positions():
            self.point_at(node)
            xdotool("click", 1)
        elif role in ("spin button", "text"):
            self.tab_to(node)
        else:
            node.activate()

    def press(self, name: str, role: str = "* button") -> None:
        if self.by_keyboard:
            self.tab_to(self.find(role, name))
            xdotool("key", "Return" if role == "* button" else "space")
        else:
            self.click(role, name)

    def fill(self, role: str, name: str, text: str) -> None:
        if self.by_keyboard:
            self.tab_to(self.find(role, name))
        else:
            self.click(role, name)
        xdotool("key", "ctrl+a")
        xdotool("type", "--", text)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def complaints(self) -> str:
        self.errors.seek(0)
        return self.errors.read()

    def quit(self) -> None:
        """Asserts that the app ends well, and has had nothing to complain of."""
        request = ["gapplication", "action", "org.make24.Make24", "quit"]
        subprocess.run(request, check=False, stderr=subprocess.DEVNULL)
        self.expect_end()

    def expect_end(self) -> None:
        status = self.process.wait(PATIENCE_SECONDS)
        assert (status, self.complaints()) == (0, ""), f"status {status}\n{self.complaints()}"


def run_scenario(scenarios: dict[str, Any]) -> None:
    """The first argument names it. A second one, "keyboard" or "mouse", is passed on."""
    scenarios[sys.argv[1].replace("-", "_")](*(hand == "keyboard" for hand in sys.argv[2:]))
