"""What users do with the installed app. Takes the name of one scenario."""

import ast
import json
import os
import subprocess
import sys

import pyatspi
from desktop import App, program, wait_for, xdotool

CLASSIC = "8 ÷ (3 − 8 ÷ 3) = 24"
OPERATORS = {
    ast.Add: ("Add", "plus"),
    ast.Sub: ("Subtract", "minus"),
    ast.Mult: ("Multiply", "asterisk"),
    ast.Div: ("Divide", "slash"),
}


def plan_round(app):
    """The moves that win the round on the table: a place, an operator's name and key, a place."""
    cards = [int(app.find("push button", f"Card {n}: *").name.split()[-1]) for n in range(1, 5)]
    answer = subprocess.check_output([program("make24-cli"), "-f", "json", *map(str, cards)])
    moves = []

    def place_of(node):
        if isinstance(node, ast.Constant):
            index = cards.index(node.value)
            cards[index] = None
            return index + 1
        left, right = place_of(node.left), place_of(node.right)
        moves.append((left, OPERATORS[type(node.op)], right))
        return right

    place_of(ast.parse(json.loads(answer)["solutions"][0], mode="eval").body)
    return moves


def stored(key):
    schemas = os.path.join(os.environ["DATADIR"], "glib-2.0", "schemas")
    command = [os.environ["GSETTINGS"], "--schemadir", schemas, "get", "org.make24.Make24", key]
    return subprocess.check_output(command, text=True).strip()


def click_ranks(app, ranks, spinner):
    for place, rank in enumerate(ranks, 1):
        app.press(rank)
        value = app.find("spin button", spinner.format(place)).accessible.queryValue()
        wait_for("the card", lambda: value.currentValue == int(rank))


def four_clicks():
    app = App()
    click_ranks(app, "3388", "Card {}")
    app.find("label", CLASSIC)
    app.find("label", "1 solution")

    app.click("spin button", "Target")
    xdotool("key", "ctrl+a", "3", "6")
    app.find("label", "These cards cannot make 36")
    app.click("page tab", "Targets")
    app.press("25, can be made")
    app.click("page tab", "Solutions")
    app.find("label", "Last step *")
    assert app.find("spin button", "Target").accessible.queryValue().currentValue == 25
    app.quit()


def win_by_mouse():
    app = App()
    app.click("page tab", "Play")
    for n_gone, (left, (operator, _), right) in enumerate(plan_round(app), 1):
        app.press(f"Card {left}: *")
        app.press(operator)
        app.press(f"Card {right}: *")
        wait_for("the move", lambda: [n.name for n in app.nodes()].count("Empty place") == n_gone)
    app.find("label", "Solved in *")
    app.find("push button", "Streak 1")
    app.quit()


def win_by_keyboard():
    app = App()
    xdotool("key", "3", "3", "8", "8")
    app.find("label", CLASSIC)
    xdotool("key", "ctrl+2")
    for streak in (1, 2):
        for left, (_, key), right in plan_round(app):
            xdotool("key", left, key, right)
        app.find("push button", f"Streak {streak}")
        xdotool("key", "Return")
        app.find("label", "Pick a card, an operator, and another card.")
    app.quit()


def second_launch():
    app = App()
    app.click("page tab", "Play")
    app.find("push button", "Card 1: *")
    subprocess.run([program("make24"), "--target", "-24", "1，1，３，9"], check=True, timeout=60)
    wait_for("a sum", lambda: any(node.name.endswith("= −24") for node in app.nodes()))
    assert [node.role for node in app.nodes()].count("frame") == 1
    app.quit()


def state_after_kill():
    app = App(program("make24"), "--whole", "--target", "60", "1 5 12 13")
    app.find("label", "It can be done with fractions.")
    subprocess.run([program("make24"), "--target", "24"], check=True, timeout=60)
    xdotool("key", "ctrl+2")
    for left, (_, key), right in plan_round(app):
        xdotool("key", left, key, right)
    wait_for("the record", lambda: stored("records").startswith("(uint32 1,"))
    app.process.kill()
    app.process.wait()

    app = App()
    app.find("push button", "Streak 1")
    app.click("page tab", "Solve")
    app.find("label", "Whole numbers only")
    values = [app.find("spin button", f"Card {n}").accessible.queryValue() for n in range(1, 5)]
    assert [value.currentValue for value in values] == [1, 5, 12, 13]
    app.quit()


def menu_entry_in_chinese():
    entry = os.path.join(os.environ["DATADIR"], "applications", "org.make24.Make24.desktop")
    app = App("gio", "launch", entry, environment={"LC_ALL": "zh_CN.UTF-8"})
    click_ranks(app, "3388", "第 {} 张牌")
    app.find("label", "1 种解法")
    app.find("spin button", "目标数")
    app.quit()


def is_nameless(node):
    is_control = node.has_state(pyatspi.STATE_FOCUSABLE) or "button" in node.role
    # GTK falls back on the name of the widget's type.
    return is_control and (not node.name or node.name.startswith(("Gtk", "Mk")))


def accessible_names():
    app = App(program("make24"), "1 2 3 4 5 6 7 8", "--target", "9999")

    def check_once_shown(role, name):
        app.find(role, name)
        nameless = wait_for("the controls", lambda: [list(filter(is_nameless, app.nodes()))])[0]
        assert not nameless, nameless

    check_once_shown("spin button", "Card 8")
    check_once_shown("push button", "Copy")
    app.click("page tab", "Targets")
    check_once_shown("push button", "9999, can be made")
    app.press("Rules")
    check_once_shown("push button", "Back to the Classic Game")
    xdotool("key", "Escape")
    subprocess.run([program("make24"), "--target", "24", "3388"], check=True, timeout=60)
    app.click("page tab", "Play")
    check_once_shown("push button", "Card 4: *")
    app.press("Streak 0")
    check_once_shown("label", "Best time")
    xdotool("key", "Escape")
    app.press("Show Answer")
    check_once_shown("push button", "Next Hand")
    xdotool("key", "ctrl+p")
    check_once_shown("label", "2 pages, with the answer key")
    app.quit()


if __name__ == "__main__":
    globals()[sys.argv[1].replace("-", "_")]()
