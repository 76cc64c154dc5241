"""Sees the installed app as a screen reader does, and works it with real pointer and key events."""

import fnmatch
import gettext
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import leaks
from accessible import FOCUSED, Node, list_applications, listen
from gi.repository import GLib

PATIENCE_SECONDS = 30
POLL_SECONDS = 0.04
SCROLL_MARGIN = 22
# Later versions of GTK leave padding out of the positions that they report, so a pointer would miss.
EXACT_POSITIONS = "4.8."
SKIPPED = 77

STORE = Path.home() / ".local/share/make24"
SAMPLES = Path(__file__).parent.parent / "data"

T = TypeVar("T")


def say(message: str, *values: object) -> str:
    """In the language of the run. A value that is not given is *, and a * at the end stays."""
    catalogue = gettext.translation("make24", os.path.join(os.environ["DATADIR"], "locale"), fallback=True)
    bare = message.rstrip("*")
    text = catalogue.gettext(bare)
    text = catalogue.ngettext(bare, bare, 1) if text == bare else text
    places = iter(range(9))

    def fill_in(match: re.Match[str]) -> str:
        place = int(match[1]) - 1 if match[1] else next(places)
        return str(values[place]) if place < len(values) else "*"

    return re.sub(r"%(?:(\d)\$)?[sduc]", fill_in, text.split("\x04")[-1]) + message[len(bare) :]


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


def restore(sample: str) -> dict[str, str]:
    """Puts what release 2.0 stored into this home, and returns the environment that reads it."""
    shutil.copytree(SAMPLES / "stored-2.0" / sample, STORE)
    settings = Path.home() / ".config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    (STORE / "settings.ini").rename(settings)
    return {"GSETTINGS_BACKEND": "keyfile"}


def copy(text: str) -> None:
    quiet = subprocess.DEVNULL
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True, stdout=quiet, stderr=quiet)


def read_clipboard() -> str:
    return subprocess.check_output(["xclip", "-selection", "clipboard", "-o"], text=True)


def start_window_manager() -> None:
    """For full screen, minimising and dialogs. It ends with the display."""
    subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    # It can sleep on a request that came while it was starting, so wait until it has answered one.
    ask = ["xdotool", "set_num_desktops", "1", "get_num_desktops"]
    wait_for("openbox", lambda: subprocess.run(ask, check=False, capture_output=True).stdout == b"1\n")


class App:
    """With `by_keyboard`, `use`, `press`, `choose` and `fill` use the keys alone. Names are given in
    English, as for `say`."""

    def __init__(
        self, *command: str, environment: dict[str, str] | None = None, by_keyboard: bool = False
    ) -> None:
        self.by_keyboard = by_keyboard
        self.focus: Node | None = None
        self.heard: list[str] = []
        self.n_clicks = 0
        listen("object:state-changed", "StateChanged", "focused", self._follow_focus)
        listen("object:property-change", "PropertyChange", "accessible-description", self._listen)
        listen("object:announcement", "Announcement", "", lambda _node, _number, text: self.heard.append(text))
        others = list_applications()
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            command or [program("make24")],
            env=leaks.ENVIRONMENT | (environment or {}),
            cwd=os.environ["HOME"],
            stdin=subprocess.DEVNULL,
            stderr=self.errors,
        )
        self.root = wait_for("the window", lambda: self._find_root(others))
        self.window = wait_for("the window to show", list_windows)[0]
        xdotool("windowfocus", "--sync", self.window)
        self.has_exact_positions = self.root.get("Application", "Version").startswith(EXACT_POSITIONS)
        if "mouse" in sys.argv[2:] and not self.has_exact_positions:
            self.kill()
            sys.exit(SKIPPED)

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
        name = say(name)

        def matches(node: Node) -> bool:
            return (
                fnmatch.fnmatchcase(node.role, role)
                and fnmatch.fnmatchcase(node.name, name)
                and node.box()[2] > 0
            )

        return wait_for(f"{role} “{name}”", lambda: next((n for n in self.nodes() if matches(n)), None))

    def see(self, text: str) -> None:
        self.find("label", text)

    def _press_to_move(self, key: str) -> None:
        before = self.focus
        xdotool("key", key)
        wait_for("the focus to move", lambda: self.focus != before)

    def _is_beside_focus(self, node: Node) -> bool:
        return self.focus in node.parent.children() and self.focus is not None and self.focus.role == node.role

    def _choose_arrow(self, node: Node) -> str:
        assert self.focus is not None
        (x, y, _, height), (to_x, to_y, _, _) = self.focus.box(), node.box()
        if abs(to_y - y) > height // 2:
            return "Down" if y < to_y else "Up"
        return "Right" if x < to_x else "Left"

    def go_to(self, node: Node) -> None:
        """With Tab and then, if that passes over the node's group, with the arrows."""
        in_group = "item" in node.role and self._is_beside_focus(node)

        def has_arrived() -> bool:
            nonlocal in_group
            if any(part.has_state(FOCUSED) for part in (node, *node.children())):
                return True
            was_beside = self._is_beside_focus(node)
            self._press_to_move("Down" if "menu" in node.role else self._choose_arrow(node) if in_group else "Tab")
            assert self.focus is not None
            has_left = node.parent not in (self.focus.parent, self.focus.parent.parent)
            if was_beside and has_left and not in_group and "menu" not in node.role:
                self._press_to_move("shift+Tab")
                in_group = True
            return False

        wait_for(f"the focus on “{node.name}”", has_arrived)

    def _find_popover(self, node: Node) -> Node | None:
        while node not in self.root.children():
            if node.role == "menu" or node.name == "GtkPopover":
                return node
            node = node.parent
        return None

    def _scroll_to(self, node: Node, window: str) -> None:
        def is_in_view() -> bool:
            _, y, _, height = node.box()
            room = self.root.children()[-1].box()
            if y + height // 2 < room[3] - SCROLL_MARGIN:
                return True
            xdotool("mousemove", "--window", window, room[2] // 2, room[3] // 2, "click", 5)
            return False

        wait_for(f"“{node.name}” to come into view", is_in_view)

    def point_at(self, node: Node) -> list[int]:
        """Returns where on the screen that is."""
        boxes: list[tuple[int, int, int, int]] = []

        def is_still() -> bool:
            boxes.append(node.box())
            return boxes[-2:] == boxes[-1:] * 2

        window = xdotool("getwindowfocus").strip()
        popover = self._find_popover(node)
        if popover is None:
            self._scroll_to(node, window)
        wait_for(f"“{node.name}” to stand still", is_still)
        x, y, width, height = boxes[-1]
        # A spinner's text is at its start, and its arrows at its end.
        across = width // 4 if node.role == "spin button" else width // 2
        if popover is not None:  # It has a window of its own.
            window, x, y = list_windows()[-1], x - popover.box()[0], y - popover.box()[1]
        place = xdotool("mousemove", "--window", window, x + across, y + height // 2, "getmouselocation")
        return [int(part.split(":")[1]) for part in place.split()[:2]]

    def click(self, role: str, name: str) -> None:
        node = self.find(role, name)
        self.n_clicks += 1
        if self.has_exact_positions:
            self.point_at(node)
            xdotool("click", 1)
        elif role in ("spin button", "text", "list item"):
            self.go_to(node)
            if role == "list item":
                xdotool("key", "Return")
        else:
            node.activate()

    def use(self, role: str, name: str) -> None:
        if self.by_keyboard:
            self.go_to(self.find(role, name))
            xdotool("key", "space" if role in ("check box", "page tab") else "Return")
        else:
            self.click(role, name)

    def press(self, name: str) -> None:
        self.use("[pt]* button", name)

    def do(self, button: str, key: str) -> None:
        """What has both a button and a key."""
        if self.by_keyboard:
            xdotool("key", key)
        else:
            self.press(button)

    def open_page(self, name: str) -> None:
        if self.by_keyboard:
            xdotool("key", f"ctrl+{('Solve', 'Play', 'Class').index(name) + 1}")
        else:
            self.click("page tab", "page\x04Class" if name == "Class" else name)

    def choose(self, label: str, item: str) -> None:
        """In a drop-down list."""
        self.press(say(label) + ": *")

        def rows() -> Iterator[Node]:
            return (node for node in self.nodes() if node.role == "list item")

        row = wait_for(item, lambda: next((row for row in rows() if row.children()[0].name == say(item)), None))
        wait_for("the list", lambda: len(list_windows()) > len(self.root.children()))
        if self.by_keyboard or not self.has_exact_positions:
            xdotool("key", "Home", *["Down"] * row.parent.children().index(row), "Return")
        else:
            self.point_at(row)
            xdotool("click", 1)
        self.find("* button", f"{say(label)}: {say(item)}")
        wait_for("the list to close", lambda: len(list_windows()) == len(self.root.children()))
        if not self.by_keyboard and self.has_exact_positions:
            # GTK 4.8 may lose the next click, unless the pointer moves as smoothly as a hand does.
            self.point_at(self.find("label", label))
            xdotool("click", 1)

    def pick_from_menu(self, item: str, button: str = "More") -> None:
        self.press(button)
        self.use("*menu item", item)
        wait_for("the menu to close", lambda: all(node.role != "menu" for node in self.nodes()))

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
        return leaks.excuse(os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace"))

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
    if sys.argv[2:]:
        # These long ones would spend much of their time in drawing. Others leave the animations on.
        settings = Path.home() / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n")
    scenarios[sys.argv[1].replace("-", "_")](*(hand == "keyboard" for hand in sys.argv[2:]))
