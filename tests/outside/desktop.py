"""Sees the installed app as a screen reader does, and works it with real pointer and key events."""

import fnmatch
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from accessible import FOCUSED, Node, list_applications, listen
from gi.repository import GLib

PATIENCE_SECONDS = 30
POLL_SECONDS = 0.04
# Later versions of GTK leave padding out of the positions that they report, so a pointer would miss.
EXACT_POSITIONS = "4.8."

T = TypeVar("T")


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


def list_windows() -> list[str]:
    """The app's, and its popovers. The newest is last."""
    command = ["xdotool", "search", "--onlyvisible", "--class", "make24"]
    return sorted(subprocess.run(command, check=False, capture_output=True, text=True).stdout.split(), key=int)


def start_window_manager() -> None:
    """For full screen, minimising and dialogs. It ends with the display."""
    subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    ask = ["xdotool", "get_desktop"]
    wait_for("openbox", lambda: subprocess.run(ask, check=False, capture_output=True).stdout)


class App:
    """With `by_keyboard`, `press` and `fill` use the keys alone."""

    def __init__(
        self, *command: str, environment: dict[str, str] | None = None, by_keyboard: bool = False
    ) -> None:
        self.by_keyboard = by_keyboard
        self.focus: Node | None = None
        self.heard: list[str] = []
        listen("object:state-changed", "StateChanged", "focused", self._follow_focus)
        listen("object:property-change", "PropertyChange", "accessible-description", self._listen)
        others = list_applications()
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            command or [program("make24")],
            env=os.environ | (environment or {}),
            cwd=os.environ["HOME"],
            stdin=subprocess.DEVNULL,
            stderr=self.errors,
        )
        self.root = wait_for("the window", lambda: self._find_root(others))
        self.window = xdotool("search", "--sync", "--onlyvisible", "--class", "make24").split()[0]
        xdotool("windowfocus", "--sync", self.window)
        self.has_exact_positions = self.root.get("Application", "Version").startswith(EXACT_POSITIONS)

    def _find_root(self, others: list[Node]) -> Node | None:
        ours = (root for root in list_applications() if root not in others and root.name == "make24")
        return next((root for root in ours if root.children()), None)

    def _follow_focus(self, source: Node, has_focus: int, _data: Any) -> None:
        if has_focus:
            self.focus = source

    def _listen(self, source: Node, _number: int, description: Any) -> None:
        # A screen reader passes over a change in anything that does not have the focus.
        if description and source == self.focus:
            self.heard.append(description)

    def hear(self, pattern: str) -> None:
        """Waits for an announcement, with * for any text, and forgets those before it."""
        wait_for(f"“{pattern}”", lambda: fnmatch.filter(self.heard, pattern))
        self.heard.clear()

    def nodes(self) -> Iterator[Node]:
        """Those of the newest window, which is modal."""
        return (node for window in self.root.children()[-1:] for node in window.walk())

    def names(self) -> list[str]:
        return wait_for("the names", lambda: [node.name for node in self.nodes()])

    def find(self, role: str, name: str) -> Node:
        """Both take * for any text."""

        def matches(node: Node) -> bool:
            return (
                fnmatch.fnmatchcase(node.role, role)
                and fnmatch.fnmatchcase(node.name, name)
                and node.box()[2] > 0
            )

        return wait_for(f"{role} “{name}”", lambda: next((n for n in self.nodes() if matches(n)), None))

    def see(self, text: str) -> None:
        self.find("label", text)

    def _choose_key(self, node: Node) -> str:
        """Tab reaches a row of buttons, and the arrows move along it."""
        if self.focus is None or "button" not in node.role or self.focus.parent != node.parent:
            return "Tab"
        if self.focus.role != node.role or self.focus.box()[1] != node.box()[1]:
            return "Tab"
        return "Right" if self.focus.box()[0] < node.box()[0] else "Left"

    def go_to(self, node: Node) -> None:
        def has_arrived() -> bool:
            if any(part.has_state(FOCUSED) for part in (node, *node.children())):
                return True
            before = self.focus
            xdotool("key", self._choose_key(node))
            wait_for("the focus to move", lambda: self.focus != before)
            return False

        wait_for(f"the focus on “{node.name}”", has_arrived)

    def point_at(self, node: Node) -> list[int]:
        """Returns where on the screen that is."""
        boxes: list[tuple[int, int, int, int]] = []

        def is_still() -> bool:
            boxes.append(node.box())
            return boxes[-2:] == boxes[-1:] * 2

        wait_for(f"“{node.name}” to stand still", is_still)
        x, y, width, height = boxes[-1]
        # A spinner's text is at its start, and its arrows at its end.
        across = width // 4 if node.role == "spin button" else width // 2
        window = xdotool("getwindowfocus").strip()
        if "menu" in node.role:  # A menu has a window of its own.
            menu = next(part for part in self.nodes() if part.role == "menu").box()
            window, x, y = list_windows()[-1], x - menu[0], y - menu[1]
        place = xdotool("mousemove", "--window", window, x + across, y + height // 2, "getmouselocation")
        return [int(part.split(":")[1]) for part in place.split()[:2]]

    def click(self, role: str, name: str) -> None:
        node = self.find(role, name)
        if self.has_exact_positions:
            self.point_at(node)
            xdotool("click", 1)
        elif role in ("spin button", "text"):
            self.go_to(node)
        else:
            node.activate()

    def press(self, name: str) -> None:
        if self.by_keyboard:
            self.go_to(self.find("[pt]* button", name))
            xdotool("key", "Return")
        else:
            self.click("[pt]* button", name)

    def fill(self, role: str, name: str, text: str) -> None:
        """Ends with Enter."""
        if self.by_keyboard:
            self.go_to(self.find(role, name))
        else:
            self.click(role, name)
        xdotool("key", "ctrl+a")
        xdotool("type", "--", text)
        xdotool("key", "Return")

    def complaints(self) -> str:
        # A seek would also move the place where the app writes.
        file = self.errors.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        assert self.complaints() == "", self.complaints()

    def expect_end(self) -> None:
        """Asserts that the app ends well, and has had nothing to complain of."""
        status = self.process.wait(PATIENCE_SECONDS)
        assert (status, self.complaints()) == (0, ""), f"status {status}\n{self.complaints()}"

    def quit(self) -> None:
        request = ["gapplication", "action", "org.make24.Make24", "quit"]
        subprocess.run(request, check=False, stderr=subprocess.DEVNULL)
        self.expect_end()


def run_scenario(scenarios: dict[str, Any]) -> None:
    """The first argument names it. A second one, "keyboard" or "mouse", is passed on."""
    scenarios[sys.argv[1].replace("-", "_")](*(hand == "keyboard" for hand in sys.argv[2:]))
