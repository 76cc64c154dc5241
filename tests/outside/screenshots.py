"""Takes the manual's pictures. Takes the directory to put them in."""

import os
import subprocess
import sys
import time
from pathlib import Path

from desktop import App, program, xdotool

ANIMATION_SECONDS = 0.6
# The frame that GTK draws where there is no compositor.
FRAME = "5x5"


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


def main(images: Path) -> None:
    images.mkdir(exist_ok=True)
    use_font("Cantarell 11")

    app = launch("C.UTF-8", "2 4 6 Q")
    app.find("label", "Last step *")
    capture(app, images / "solve.png")

    app = launch("zh_CN.UTF-8", "2 4 6 Q")
    app.find("label", "最后一步 *")
    capture(app, images / "solve-zh.png")

    app = launch("C.UTF-8", "1 5 5 5", theme="Default:dark")
    app.click("page tab", "Targets")
    app.find("push button", "24, can be made")
    capture(app, images / "targets.png")

    app = launch("C.UTF-8")
    app.click("page tab", "Play")
    for name in ("Card 1: *", "Multiply", "Card 2: *", "Add"):
        app.press(name)
    capture(app, images / "play.png")

    sheet = Path(os.environ["HOME"], "sheet.pdf")
    options = ["--count", "12", "--seed", "24", "--paper", "a4"]
    subprocess.run([program("make24"), "--worksheet", str(sheet), *options], check=True)
    subprocess.run(
        ["pdftoppm", "-singlefile", "-gray", "-png", "-r", "60", sheet, images / "worksheet"],
        check=True,
    )


main(Path(sys.argv[1]))
