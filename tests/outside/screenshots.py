"""Takes the manual's pictures. Takes the directory to put them in."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

from desktop import App, program, xdotool

ANIMATION_SECONDS = 1.2
# The frame that GTK draws where there is no compositor.
FRAME = "5x5"
STORE = Path.home() / ".local/share/make24"


def launch(locale: str, *arguments: str, theme: str = "Default") -> App:
    environment = {"LC_ALL": locale, "GSETTINGS_BACKEND": "memory", "GTK_THEME": theme}
    return App(program("make24"), *arguments, environment=environment)


def capture(app: App, path: Path) -> None:
    xdotool("mousemove", 1900, 1190)
    time.sleep(ANIMATION_SECONDS)
    subprocess.run(["convert", f"x:{app.window}", "-shave", FRAME, "-strip", path], check=True)
    app.quit()


def use_font(name: str) -> None:
    settings = Path(os.environ["HOME"], ".config", "gtk-4.0", "settings.ini")
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(f"[Settings]\ngtk-font-name={name}\ngtk-xft-rgba=none\n")


def make_up_history() -> None:
    """Of a pupil who improves over a month, but not at making 2 × 12."""
    chance = random.Random(24)
    cli = program("make24-cli")
    lines = ["make24\t1"]
    for level in ("easy", "medium", "hard"):
        deal = subprocess.check_output([cli, "deal", "--level", level, "--count", "50", "--seed", "1"])
        for answer in subprocess.check_output([cli, "-f", "json", "--techniques"], input=deal).splitlines():
            hand = json.loads(answer)
            has_won = chance.random() < (0.3 if "2x12" in hand["techniques"] else 0.9)
            when = int(time.time()) - (150 - len(lines)) * 17000
            fields = [when, " ".join(map(str, hand["cards"])), 24, "all", "for-you"]
            fields += ["won" if has_won else "shown", chance.randrange(9000, 40000), 0, 0, ""]
            fields += [f"solvable {level}", 3300 + 6 * len(lines), " ".join(hand["techniques"]), "", 0]
            lines.append("\t".join(map(str, ["round", *fields, ";"])))
    STORE.mkdir(parents=True, exist_ok=True)
    (STORE / "player-1.tsv").write_text("\n".join(lines) + "\n")


def main(images: Path) -> None:
    images.mkdir(exist_ok=True)
    use_font("Cantarell 11")

    app = launch("C.UTF-8", "2 4 6 Q")
    app.find("label", "10 solutions")
    capture(app, images / "solve.png")

    app = launch("zh_CN.UTF-8", "2 4 6 Q")
    app.find("label", "10 种解法")
    capture(app, images / "solve-zh.png")

    app = launch("C.UTF-8", "1 5 5 5", theme="Default:dark")
    app.click("page tab", "Targets")
    app.find("push button", "24, can be made")
    capture(app, images / "targets.png")

    make_up_history()
    app = launch("C.UTF-8", "Q 9 7 A")
    app.press("Play This Hand")
    for name in ("Card 2: *", "Subtract", "Card 3: *", "Multiply"):
        app.press(name)
    capture(app, images / "play.png")

    app = launch("C.UTF-8")
    app.click("page tab", "Play")
    app.press("Progress")
    capture(app, images / "progress.png")
    shutil.rmtree(STORE)

    app = launch("C.UTF-8")
    app.click("page tab", "Class")
    for name in ("4", "Start", "Team 2, *", "Skip", "Buzz in for Team 3, *"):
        app.press(name)
    capture(app, images / "class.png")

    sheet = Path(os.environ["HOME"], "sheet.pdf")
    options = ["--count", "12", "--seed", "24", "--paper", "a4"]
    subprocess.run([program("make24"), "--worksheet", str(sheet), *options], check=True)
    subprocess.run(
        ["pdftoppm", "-singlefile", "-gray", "-png", "-r", "60", sheet, images / "worksheet"],
        check=True,
    )


main(Path(sys.argv[1]))
