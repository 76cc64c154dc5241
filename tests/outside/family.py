"""What a family does, from start to end. Each runs in Chinese, by mouse alone and by keyboard alone."""

import re
import time

from desktop import STORE, App, restore, run_scenario, say, start_window_manager, wait_for, xdotool
from playing import READY, make_moves, plan_round, read_cards
from teaching import save_pdf

SECONDS_IN_A_DAY = 86400


def add_player(app, name, stage):
    app.fill("text", "Name", name)
    app.press(stage + "*")
    app.see("How to Play")
    app.do("Back", "alt+Left")
    app.find("* button", say("Player: %s", name))


def open_play(by_keyboard, stage):
    app = App(by_keyboard=by_keyboard)
    app.open_page("Play")
    add_player(app, "Mei", stage)
    return app


def switch_to(app, name):
    app.press("Player: %s")
    app.use("push button", name)
    # The home is built again, even for the same player.
    wait_for("the list to close", lambda: say("Add Player…") not in app.names())
    app.find("* button", say("Player: %s", name))


def show_answer(app):
    if app.by_keyboard:
        xdotool("key", "ctrl+g")
    else:
        app.pick_from_menu("Show Answer")


def miss_a_hand(app):
    app.press("Today’s Five*")
    app.see(READY)
    cards = read_cards(app)
    show_answer(app)
    app.press("Next Hand")
    app.see(READY)
    app.do("Back", "alt+Left")
    return cards


def enter_cards(app, ranks):
    for rank in ranks:
        app.do(rank, rank)


def assert_no_answer(app):
    assert not [text for text in app.names() + app.heard if re.search(r"= 24|[×÷] \d", text)]


def two_children(by_keyboard):
    def suits_six(cards):
        return len(cards) == 3 and all(1 <= card <= 9 for card in cards)

    def suits_thirteen(cards):
        return len(cards) == 4 and min(cards) < 0

    start_window_manager()
    app = open_play(by_keyboard, "Adding to 10")
    app.press("Player: %s")
    app.press("Add Player…")
    add_player(app, "<b>Tom", "Negative numbers")
    missed = {"<b>Tom": miss_a_hand(app)}
    switch_to(app, "Mei")
    missed["Mei"] = miss_a_hand(app)
    app.kill()

    app = App(by_keyboard=by_keyboard)
    app.open_page("Play")
    for name, suits, stage in (("Mei", suits_six, "Adding to 10"), ("<b>Tom", suits_thirteen, "Negative numbers")):
        switch_to(app, name)
        assert (say("Mind the signs") in app.names()) == (name != "Mei")
        app.press("Progress")
        app.press("Print Practice…")
        paper = save_pdf(app).split("\f")[0]
        assert say(stage).replace(" ", "") in paper.replace(" ", "") and bool(re.search(r"−\d", paper)) == (name != "Mei")
        app.do("关闭", "Escape")
        app.press("Review Now")
        app.see(READY)
        assert suits(missed[name]) and sorted(read_cards(app)) == sorted(missed[name])
        app.do("Back", "alt+Left")
    app.press("Mind the signs*")
    assert suits_thirteen(read_cards(app))
    app.quit()


def move_history_back(days):
    history = STORE / "player-1.tsv"
    history.write_text(re.sub(r"(?m)^round\t(\d+)", lambda date: f"round\t{int(date[1]) - days * SECONDS_IN_A_DAY}", history.read_text()))


def five_a_day(by_keyboard):
    app = open_play(by_keyboard, "Classic 24")
    app.press("Today’s Five*")
    for hand in range(5):
        app.see(READY)
        make_moves(app, plan_round(app))
        app.press("Next Hand" if hand < 4 else "Done")
    app.see("Today’s five are done!")
    app.find("image", say("%d day ticked this week", 1))
    app.quit()

    move_history_back(1)
    app = App(by_keyboard=by_keyboard)
    app.find("image", say("%s star", 5))
    app.find("push button", f"{say('Today’s Five')}*{say('%d of %d done', 0, 5)}*")
    # On a Monday, yesterday is in last week.
    app.find("image", say("%d day ticked this week", int(time.localtime().tm_wday > 0)))
    app.quit()


def three_ways(by_keyboard):
    def give(sum_, verdict):
        app.fill("text", "Your answer", sum_)
        app.see(verdict)
        app.press("Another Way?")

    app = open_play(by_keyboard, "Times tables")
    app.press("My Own Hand")
    app.see("These cards can make %s")
    enter_cards(app, "2346")
    app.see(say("%s solution", 9))
    assert_no_answer(app)
    app.press("Play This Hand")
    app.see(READY)
    assert read_cards(app) == [2, 3, 4, 6]
    assert_no_answer(app)
    give("6*4*(3-2)", "Correct! Well done!")
    give("(3-2)*4*6", "Right! That is your first sum in another order.")
    give("6*4/(3-2)", "Right! A new sum, with the same idea as your first.")
    if by_keyboard:
        app.fill("text", "Your answer", "2*6+3*4")
    else:
        make_moves(app, [(1, ("Multiply", ""), 4), (2, ("Multiply", ""), 3), (4, ("Add", ""), 3)])
    app.see("Right! A new way!")
    app.see(say("%s, %d of %s way", say("%d sum", 3), 2, 9))
    app.quit()


def card_table(by_keyboard):
    app = App(by_keyboard=by_keyboard)
    app.use("page tab", "Targets")
    app.find("push button", say("%s, can be made", 24))
    app.press("Hide Solutions")
    app.see("These cards can make %s")
    app.quit()

    app = App(by_keyboard=by_keyboard)
    app.see("These cards can make %s")
    enter_cards(app, "3388")
    app.see(say("%s solution", 1))
    app.see("Hard")
    assert_no_answer(app)
    enter_cards(app, "7777")
    app.see(say("These cards cannot make %s", 24))
    app.quit()


def how_it_is_going(by_keyboard):
    app = open_play(by_keyboard, "Classic 24")
    missed = miss_a_hand(app)
    app.quit()
    win = f"round\t{int(time.time())}\t1 8 1 8\t24\tall\tmedium\twon\t120000\t0\t0\t\tsolvable hard\t4700\tadd-on\t\t0\t;\n"
    with (STORE / "player-1.tsv").open("a") as history:
        history.write(win * 12)

    app = App(by_keyboard=by_keyboard)
    app.press("Progress")
    week = app.find("label", say("This week: %s, on %d day.", say("%d minute", 24), 1))
    app.see("Wins most Hard hands.")
    app.see("  ".join(map(str, missed)))
    if by_keyboard:
        app.go_to(week)
    app.quit()


def family_upgrades(by_keyboard):
    environment = restore("family")
    before = {path: path.read_text() for path in STORE.iterdir()}
    app = App(environment=environment, by_keyboard=by_keyboard)
    if by_keyboard:
        wait_for("the old game", lambda: app.focus and app.focus.name.startswith(say("Powers")))
    app.press("Adding to 20*")
    switch_to(app, say("Player %d", 1))
    app.press("Classic 24*")
    app.find("image", say("%s star", 7))
    app.find("push button", f"*3*8*{say('Bronze medal')}")
    app.press("Progress")
    app.see("*" + say("Best sprint: %d", 1))
    app.see("*" + say("best time %s", "5.4*"))
    app.quit()
    assert all(path.read_text().startswith(text) for path, text in before.items())


if __name__ == "__main__":
    run_scenario(globals())
