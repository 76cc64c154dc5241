"""The accessibility tree as a screen reader gets it, straight from D-Bus.

Every call is a round trip, so a walk asks each node only for what its role can have."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from gi.repository import Gio, GLib

ATSPI = "org.a11y.atspi."
REGISTRY = "org.a11y.atspi.Registry"
CALL_MS = 60_000

FOCUSABLE, FOCUSED = 11, 12
WINDOW_COORDINATES = 1

# By their numbers, since GTK's names for them change.
ROLES = {
    7: "check box", 8: "check menu item", 27: "image", 29: "label", 32: "list item", 33: "menu", 35: "menu item",
    37: "page tab", 39: "panel", 43: "push button", 45: "radio menu item", 48: "scroll bar",
    31: "list", 98: "list", 49: "scroll pane", 52: "spin button", 61: "text", 62: "toggle button", 79: "text", 115: "timer",
}  # fmt: skip

# These hold nothing worth finding.
LEAVES = ("label", "spin button", "text", "image", "page tab", "check box", "scroll bar", "timer")


@cache
def get_bus() -> Any:
    address = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, CALL_MS, None
    )[0]
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


@dataclass(frozen=True)
class Node:
    """Any of its methods raises GLib.Error once the widget has gone."""

    owner: str
    path: str

    def call(self, interface: str, method: str, signature: str = "", *arguments: Any) -> Any:
        values = GLib.Variant(f"({signature})", arguments)
        reply = get_bus().call_sync(
            self.owner, self.path, interface, method, values, None, 0, CALL_MS, None
        )
        return reply.unpack()[0] if reply.n_children() else None

    def get(self, interface: str, name: str) -> Any:
        return self.call("org.freedesktop.DBus.Properties", "Get", "ss", ATSPI + interface, name)

    @property
    def name(self) -> str:
        return str(self.get("Accessible", "Name"))

    @property
    def role(self) -> str:
        return get_role(self)

    @property
    def parent(self) -> "Node":
        return Node(*self.get("Accessible", "Parent"))

    def children(self) -> list["Node"]:
        return [Node(*child) for child in self.call(ATSPI + "Accessible", "GetChildren")]

    def has_state(self, state: int) -> bool:
        return bool(self.call(ATSPI + "Accessible", "GetState")[0] >> state & 1)

    def box(self) -> tuple[int, int, int, int]:
        x, y, width, height = self.call(ATSPI + "Component", "GetExtents", "u", WINDOW_COORDINATES)
        return x, y, width, height

    def value(self) -> float:
        return float(self.get("Value", "CurrentValue"))

    def set_value(self, value: float) -> None:
        arguments = ATSPI + "Value", "CurrentValue", GLib.Variant("d", value)
        self.call("org.freedesktop.DBus.Properties", "Set", "ssv", *arguments)

    def activate(self) -> None:
        # A menu button holds the button that does the work.
        inner = next((child for child in self.children() if "button" in child.role), self)
        assert inner.call(ATSPI + "Action", "DoAction", "i", 0), self.name

    def walk(self) -> Iterator["Node"]:
        """All that is on the screen below it."""
        for child in self.children():
            yield child
            if child.role not in LEAVES:
                yield from child.walk()


@cache
def get_role(node: Node) -> str:
    return ROLES.get(node.call(ATSPI + "Accessible", "GetRole"), "other")


def list_applications() -> list[Node]:
    return Node(REGISTRY, "/org/a11y/atspi/accessible/root").children()


def listen(event: str, member: str, detail: str, hear: Callable[[Node, int, Any], None]) -> None:
    """Calls back from the main loop with an event's source, its number and its data."""

    def pass_on(_bus: Any, owner: str, path: str, _interface: str, _member: str, values: Any) -> None:
        hear(Node(owner, path), values[1], values[3])

    get_bus().signal_subscribe(None, ATSPI + "Event.Object", member, None, detail, 0, pass_on)
    Node(REGISTRY, "/org/a11y/atspi/registry").call(REGISTRY, "RegisterEvent", "sass", event, [], "")
