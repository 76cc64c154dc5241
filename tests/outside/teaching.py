"""What teachers do, each by mouse alone and by keyboard alone."""

import re
import subprocess
from pathlib import Path

from desktop import App, program, run_scenario, start_window_manager, wait_for, xdotool
from playing import read_cards, solve

HANDS = [
    "3 3 8 8", "1 5 5 5", "2 4 6 12", "4 4 10 10", "1 2 3 4",
    "6 6 6 6", "1 1 1 8", "2 5 7 8", "3 4 6 10", "9 9 11 13",
]  # fmt: skip


def do(app, button, key):
    if app.by_keyboard:
        xdotool("key", key)
    else:
        app.press(button)


def open_class(by_keyboard):
    app = App(by_keyboard=by_keyboard)
    if by_keyboard:
        xdotool("key", "ctrl+3")
    else:
        app.click("page tab", "Class")
    app.see("Teams")
    return app


def paste_list(app, hands):
    text = "Homework\n" + "".join(f"({n}) {hand}\n" for n, hand in enumerate(hands, 1))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True, **quiet)
    app.press("My List")
    app.press("Paste")
    app.see(f"{len(hands)} hands*")


def open_worksheet(app):
    if app.by_keyboard:
        xdotool("key", "ctrl+p")
    else:
        app.press("Main Menu")
        app.click("menu item", "Print Worksheet…")
    app.find("push button", "Save as PDF…")


def save_pdf(app):
    """Takes the name and the folder that GTK's dialog offers. Returns the text."""
    do(app, "Save as PDF…", "ctrl+s")
    app.find("push button", "*Save")
    do(app, "*Save", "Return")
    name = re.findall("“(.*)”", app.find("label", "Saved as *").name)[0]
    path = next(Path.home().rglob(name))
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True)


def list_numbered(text, item):
    found = re.findall(rf"(?<!\S)(\d+)\. +({item})", text)
    return [content for _, content in sorted(found, key=lambda pair: int(pair[0]))]


def check_paper(paper, key):
    """Returns the hands, having judged the answer to each."""
    hands = [" ".join(hand.split()) for hand in list_numbered(paper, r"\d+(?: +\d+){3}")]
    answers = list_numbered(key, r"[^=\n]+= 24")
    assert len(hands) == len(answers)
    for hand, answer in zip(hands, answers):
        subprocess.run([program("make24-cli"), "check", hand, answer], check=True, capture_output=True)
    return hands


def three_clicks(by_keyboard):
    start_window_manager()
    app = open_class(by_keyboard)
    do(app, "Start", "Return")
    app.see("Hand 1 of 10")
    do(app, "Full Screen", "F11")
    app.find("push button", "Leave Full Screen")
    wait_for("the screen", lambda: "1920x1200" in xdotool("getwindowgeometry", app.window))
    assert len(read_cards(app)) == 4
    assert not any("=" in name for name in app.names() + app.heard)
    app.quit()


def pasted_lesson(by_keyboard):
    start_window_manager()
    app = open_class(by_keyboard)
    paste_list(app, HANDS)
    app.press("Start")
    app.see("Hand 1 of 10")
    do(app, "Hint", "space")
    app.see("Hint: Use a fraction")
    for button, step in (("Show Answer", "8 ÷ 3 = 8/3"), ("Next Step", "*3 − 8/3 = 1/3")):
        do(app, button, "Page_Down")
        app.see(step)
    do(app, "Back", "Page_Up")
    app.see("8 ÷ 3 = 8/3")
    for number, hand in enumerate(HANDS[1:], 2):
        do(app, "Skip", "ctrl+n")
        app.see(f"Hand {number} of 10")
        assert read_cards(app) == list(map(int, hand.split()))
    do(app, "Skip", "ctrl+n")
    app.press("Print as Homework…")
    assert check_paper(*save_pdf(app).split("Answer key")) == HANDS
    app.quit()


def buzzer_contest(by_keyboard):
    def team(number, score):
        return f"Team {number}, {score} point*"

    def buzz(number):
        do(app, f"Buzz in for Team {number}, *", "qpzm"[number - 1])
        app.see(f"Team {number}, your answer?")

    app = open_class(by_keyboard)
    paste_list(app, ["3 3 8 8", "1 2 3 4", "1 5 5 5"])
    app.press("4")
    app.press("Start")
    app.see("Hand 1 of 3")

    buzz(1)
    do(app, "Wrong", "Delete")
    app.see("Not right. Team 1 sits this hand out.")
    buzz(2)
    app.see("Too late! Team 2 sits this hand out.")
    buzz(3)
    # A slow machine must not run out of the team's seconds.
    do(app, "Pause", "period")
    if by_keyboard:
        app.fill("text", "Your answer", solve([3, 3, 8, 8]))
    else:
        for card, operator, result in ((4, "Divide", "8/3"), (1, "Subtract", "1/3"), (3, "Divide", "24")):
            for name in (f"Card {card}: *", operator, "Card 2: *"):
                app.press(name)
            app.find("push button", f"Card 2: {result}")
    app.see("Team 3 won 3 points!")

    do(app, "Skip", "ctrl+n")
    do(app, team(4, 0), "4")
    app.find("push button", team(4, 1))
    do(app, "Undo Award", "ctrl+z")
    app.find("push button", team(4, 0))
    do(app, "Skip", "ctrl+n")
    saved = Path.home() / ".local/share/make24/contest.ini"
    wait_for("the contest on disk", lambda: "round=2" in saved.read_text())
    app.kill()

    app = App(by_keyboard=by_keyboard)
    app.press("Go On With It")
    app.see("Hand 3 of 3")
    assert read_cards(app) == [1, 5, 5, 5]
    app.find("push button", team(3, 3))
    do(app, "Resume", "period")
    buzz(1)
    do(app, team(1, 0), "1")
    do(app, "Skip", "ctrl+n")
    app.see("A tie: Team 1, Team 3")
    app.see("1, 2, 3, 4")
    app.quit()


def compact_papers(by_keyboard):
    start_window_manager()
    app = App(by_keyboard=by_keyboard)
    app.see("10 solutions")
    open_worksheet(app)
    app.press("Technique")
    app.find("* button", "Technique: Make 3 × 8")
    count = app.find("spin button", "Puzzles")
    if by_keyboard:
        app.fill("spin button", "Puzzles", "40")
    elif app.has_exact_positions:
        app.point_at(count)
        xdotool("click", "--repeat", 20, "--delay", 20, 4)
    else:
        count.set_value(40)
    wait_for("forty", lambda: count.value() == 40)
    app.press("Compact")
    app.press("A–B")

    pages = save_pdf(app).split("\f")[:-1]
    assert [re.findall("Paper (.)", page)[0] for page in pages] == list("ABAB")
    first, second = check_paper(pages[0], pages[2]), check_paper(pages[1], pages[3])
    assert len(first) == 40 and first != second and sorted(first) == sorted(second)
    solved = subprocess.check_output(
        [program("make24-cli"), "--techniques", "-f", "json"], input="\n".join(first), text=True
    )
    assert solved.count('"3x8"') == 40
    app.quit()


if __name__ == "__main__":
    run_scenario(globals())
