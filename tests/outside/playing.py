"""What children do in Play."""

import ast
import json
import os
import re
import subprocess
import time

from desktop import App, list_windows, program, run_scenario, start_window_manager, wait_for, xdotool

READY = "Pick a card, an operator, and another card."
OPERATORS = {
    ast.Add: ("Add", "plus"),
    ast.Sub: ("Subtract", "minus"),
    ast.Mult: ("Multiply", "asterisk"),
    ast.Div: ("Divide", "slash"),
}


def read_cards(app):
    names = (app.find("push button", f"Card {n}: *").name for n in range(1, 5))
    return [int(name.split()[-1]) for name in names]


def solve(cards):
    answer = subprocess.check_output([program("make24-cli"), "-f", "json", *map(str, cards)])
    return json.loads(answer)["solutions"][0]


def plan_round(app):
    """The moves that win the round on the table: a place, an operator's name and key, a place."""
    cards = read_cards(app)
    moves = []

    def place_of(node):
        if isinstance(node, ast.Constant):
            index = cards.index(node.value)
            cards[index] = None
            return index + 1
        left, right = place_of(node.left), place_of(node.right)
        moves.append((left, OPERATORS[type(node.op)], right))
        return right

    place_of(ast.parse(solve(cards), mode="eval").body)
    return moves


def win_with_keys(app):
    for left, (_, key), right in plan_round(app):
        xdotool("key", left, key, right)


def open_play(app):
    """For the first time, so past the guided hand."""
    xdotool("key", "ctrl+2")
    app.see("Let’s work out *")
    xdotool("key", "ctrl+n")
    app.see(READY)


def drag(app, source, destination):
    end = app.point_at(app.find("push button", destination))
    start = app.point_at(app.find("push button", source))
    xdotool("mousedown", 1, "mousemove", start[0] + 20, start[1], "mousemove", *end, "mouseup", 1)


def win_by_mouse():
    app = App()
    app.click("page tab", "Play")
    app.see("Let’s work out *")
    for name in "Card 2*,Add,Card 4*,Subtract,Card 1*,Multiply,Card 3*".split(","):
        app.press(name)
    app.press("Start Playing")
    app.see(READY)
    for n_gone, (left, (operator, _), right) in enumerate(plan_round(app), 1):
        if app.has_exact_positions:
            drag(app, f"Card {left}: *", f"Card {right}: *")
            app.see("Pick an operator.")
            app.press(operator)
        else:
            for name in (f"Card {left}: *", operator, f"Card {right}: *"):
                app.press(name)
        wait_for("the move", lambda: sum(n.startswith("Card ") for n in app.names()) == 4 - n_gone)
    app.see("Solved in *")
    app.see("Streak 1")
    app.find("image", "2 stars")
    app.quit()


def win_by_ear():
    app = App(by_keyboard=True)
    open_play(app)
    app.hear("*Make 24 from *, *, *, *.")
    win_with_keys(app)
    app.hear("* = 24\nSolved in * seconds. That is your best time!")
    xdotool("key", "Return")
    app.hear("Make 24 from *")

    xdotool("key", "plus")
    app.hear("Pick a card first, then an operator.")
    xdotool("key", "ctrl+h")
    app.hear("*. *")
    xdotool("key", "1", "plus", "2")
    app.hear("* + * = *")
    app.fill("text", "Your answer", "99")
    app.hear("99 is not one of the cards.")
    xdotool("key", "ctrl+g")
    app.hear("* = 24\nHere is one way*")

    app.press("Way to play: For you")
    app.find("*menu item", "Easy")
    xdotool("key", "Down", "Return")
    app.hear("Way to play: Easy*")
    app.quit()


def add_player(app, name):
    app.press("Player: *")
    app.press("Add Player…")
    app.fill("text", "What is your name?", name)
    app.find("* button", f"Player: {name}")
    app.see(READY)


def choose(app, button, name, role):
    app.press(button)
    app.find(role, name).activate()


def two_players():
    app = App(by_keyboard=True)
    open_play(app)
    misses = {}
    for name in ("Mei", "<b>Tom"):
        add_player(app, name)
        win_with_keys(app)
        app.press("Next Hand")
        app.see(READY)
        misses[name] = sorted(read_cards(app))
        app.press("Show Answer")
        app.press("Next Hand")
        app.see(READY)
    # The next hand shows only once the last is on disk.
    app.kill()

    app = App(by_keyboard=True)
    xdotool("key", "ctrl+2")
    for name, missed in misses.items():
        choose(app, "Player: *", name, "* button")
        app.find("* button", f"Player: {name}")
        app.see(READY)
        choose(app, "Way to play: *", "Review  (1)", "*menu item")
        app.press("Review Now")
        app.see(READY)
        assert sorted(read_cards(app)) == missed
    app.quit()


def stored(key):
    schemas = os.path.join(os.environ["DATADIR"], "glib-2.0", "schemas")
    command = [os.environ["GSETTINGS"], "--schemadir", schemas, "get", "org.make24.Make24", key]
    return subprocess.check_output(command, text=True).strip()


def state_after_kill():
    app = App(program("make24"), "--whole", "--target", "60", "1 5 12 13")
    app.see("It can be done with fractions.")
    open_play(app)
    win_with_keys(app)
    app.press("Next Hand")
    app.see(READY)
    wait_for("the settings", lambda: stored("page") == "'play'")
    app.kill()

    app = App()
    app.see("Streak 1")
    app.click("page tab", "Solve")
    app.see("Whole numbers only")
    assert [app.find("spin button", f"Card {n}").value() for n in range(1, 5)] == [1, 5, 12, 13]
    app.quit()


def clock_waits_while_minimised():
    away_seconds = 4
    start_window_manager()
    app = App()
    started = time.monotonic()
    open_play(app)
    xdotool("windowminimize", app.window)
    wait_for("the window to go", lambda: app.window not in list_windows())
    # The time away is what is tested.
    time.sleep(away_seconds)
    xdotool("windowactivate", "--sync", app.window)
    win_with_keys(app)
    seconds = float(re.findall(r"[\d.]+", app.find("label", "Solved in *").name)[0])
    elapsed = time.monotonic() - started
    assert seconds < elapsed - away_seconds, (seconds, elapsed)
    app.quit()


if __name__ == "__main__":
    run_scenario(globals())
