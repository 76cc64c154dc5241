"""Does each user's job with the installer and the zip, which are its arguments, under Wine.

BINDIR has the Linux programs to agree with."""

import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from wine import PREFIX, PROFILE, Window, boot, list_windows, run, shut_down, wait_for, xdotool

SAMPLES = Path(__file__).resolve().parent.parent / "data"
LINUX = Path(os.environ["BINDIR"])
INSTALLED = PROFILE / "AppData/Local/Programs/Make24"
STORE = PROFILE / "AppData/Local/make24"
SETTINGS_KEY = r"HKCU\Software\GSettings"
# Places in the window, at its default size.
RANKS = {3: (116, 449), 8: (290, 449)}
COPY_SOLUTION = (946, 138)
SOLUTIONS_PANE = (900, 640)
CARDS = [(245, 290), (410, 290), (576, 290), (742, 290)]
MULTIPLY = (528, 460)
WHITE = b"\xff\xff\xff"


def on_linux(program, *arguments, stdin=b""):
    environment = os.environ | {"LC_ALL": "zh_CN.UTF-8"}
    return subprocess.run([LINUX / program, *arguments], input=stdin, stdout=subprocess.PIPE, env=environment).stdout


def read_text(pdf):
    subprocess.run(["pdfinfo", pdf], check=True, stdout=subprocess.DEVNULL)
    result = subprocess.run(["pdftotext", "-raw", pdf, "-"], check=True, capture_output=True, text=True)
    assert result.stderr == "", result.stderr
    # The fonts differ, and so do the gaps that count as spaces.
    return "".join(result.stdout.split())


def list_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def count_wins(store):
    history = store / "player-1.tsv"
    return history.read_text().count("\t1 2 3 4\t24\tall\tthis-hand\twon\t") if history.exists() else 0


def read_clipboard():
    return subprocess.run(["xclip", "-selection", "clipboard", "-o"], capture_output=True, text=True).stdout


def deal(window, program):
    """By a second launch, which must go to the first window."""
    run(program, "--play", "1", "2", "3", "4")
    wait_for("four cards", lambda: all(window.read_pixel(x + 50, y - 80)[:1] >= b"\xf0" for x, y in CARDS))
    assert list_windows(window.title) == [window.id]


def win_by_keys(window, program, store):
    before = count_wins(store)
    deal(window, program)
    xdotool("key", "1", "asterisk", "2", "asterisk", "3", "asterisk", "4")
    wait_for("the round on disk", lambda: count_wins(store) == before + 1)


def command_line(installer, _):
    run(installer, "/S")
    assert list(PROFILE.rglob("算24点.lnk"))
    cli = INSTALLED / "make24-cli.exe"
    hands = (SAMPLES / "bench/four-24.txt").read_bytes()
    for options in (["-f", "json"], ["-f", "json", "--powers"], ["--steps"]):
        output = run(cli, *options, stdin=hands, status=1)
        assert output.count(b"\n") >= 1820 and output == on_linux("make24-cli", *options, stdin=hands), options
    for arguments in (
        ["deal", "--count", "50", "--seed", "24", "--level", "hard"],
        ["deal", "--count", "50", "--seed", "24", "--stage", "powers"],
        ["check", "3，3，8，8", "解：8÷（3−8÷3）"],
    ):
        assert run(cli, *arguments) == on_linux("make24-cli", *arguments), arguments


def worksheet(*_):
    options = ["--title", "三年级练习", "--seed", "24", "--versions", "2", "--paper", "a4"]
    ours, theirs = PROFILE / "第一周 练习.pdf", Path.home() / "linux.pdf"
    for _ in ("a new file", "over it"):
        run(INSTALLED / "make24.exe", "--worksheet", rf"C:\users\{PROFILE.name}\{ours.name}", *options)
    on_linux("make24", "--worksheet", theirs, *options)
    assert "三年级练习" in read_text(ours) and read_text(ours) == read_text(theirs)


def window_and_rounds(*_):
    program = INSTALLED / "make24.exe"
    start = time.monotonic()
    window = Window(program)
    wait_for("the first frame", lambda: window.read_pixel(*SOLUTIONS_PANE) == WHITE)
    print(f"   the first frame came after {time.monotonic() - start:.1f} s")
    for rank in (3, 3, 8, 8):
        window.click(*RANKS[rank])
    wait_for("the solution", lambda: window.click(*COPY_SOLUTION) or "8 ÷ (3 − 8 ÷ 3)" in read_clipboard())
    deal(window, program)
    window.click(*CARDS[0])
    for card in CARDS[1:]:
        window.click(*MULTIPLY)
        window.click(*card)
    wait_for("the round on disk", lambda: count_wins(STORE) == 1)
    window.quit()

    window = Window(program)
    wait_for("Play again", lambda: window.read_pixel(*SOLUTIONS_PANE) not in (WHITE, bytes(3), b""))
    win_by_keys(window, program, STORE)
    window.quit()
    assert count_wins(STORE) == 2


def install_again_and_uninstall(installer, _):
    stored, settings = list_files(STORE), run("reg", "query", SETTINGS_KEY, "/s")
    programs = list_files(INSTALLED)
    run(installer, "/S")
    assert list_files(INSTALLED) == programs
    (INSTALLED / "mine.txt").write_text("not the installer's")
    run(INSTALLED / "uninstall.exe", "/S")
    wait_for("the program to go", lambda: [path.name for path in INSTALLED.iterdir()] == ["mine.txt"])
    wait_for("the menu entry to go", lambda: not list(PROFILE.rglob("算24点.lnk")))
    assert b"page" in settings and (list_files(STORE), run("reg", "query", SETTINGS_KEY, "/s")) == (stored, settings)


def unpack(archive, name):
    zipfile.ZipFile(archive).extractall(PREFIX / "drive_c" / name)
    return PREFIX / "drive_c" / name / "Make24"


def portable(_, archive):
    def outside():
        # The message bus keeps a random number in Temp.
        files = {path: data for path, data in list_files(PROFILE).items() if "Temp" not in path.parts}
        return files, run("reg", "query", SETTINGS_KEY, "/s")

    before = outside()
    folder = unpack(archive, "我的 U盘")
    for n_wins in (1, 2):
        window = Window(folder / "make24.exe")
        win_by_keys(window, folder / "make24.exe", folder / "data")
        window.quit()
        assert count_wins(folder / "data") == n_wins and "page='play'" in (folder / "data/settings.ini").read_text()
        shut_down()
        folder = folder.rename(folder.with_name(f"搬到 {n_wins}"))
    assert outside() == before


def read_sets(store):
    return {path.name: re.sub(r"date=\d+", "", path.read_text()) for path in store.glob("sets/*")}


def carried_from_linux(_, archive):
    folder = unpack(archive, "carried")
    store, at_home = folder / "data", Path.home() / ".local/share/make24"
    for sample, place in (("stored-2.0/family", "."), ("stored-2.0/teacher", "."), ("sets-format-1", "sets")):
        shutil.copytree(SAMPLES / sample, store / place, dirs_exist_ok=True)
    shutil.copytree(store, at_home)
    (Path.home() / ".config/glib-2.0/settings").mkdir(parents=True)
    shutil.copy(store / "settings.ini", Path.home() / ".config/glib-2.0/settings/keyfile")
    linux = subprocess.Popen(LINUX / "make24", env=os.environ | {"GSETTINGS_BACKEND": "keyfile", "GTK_A11Y": "none"})
    wait_for("the upgrade on Linux", (at_home / "sets/upgraded.ini").exists)
    linux.terminate()
    linux.wait()

    before = {path: data for path, data in list_files(store).items() if path.name != "settings.ini"}
    window = Window(folder / "make24.exe")
    wait_for("the same sets", lambda: read_sets(store) == read_sets(at_home))
    deal(window, folder / "make24.exe")
    xdotool("key", "1", "asterisk", "2", "asterisk", "3", "asterisk", "4")
    wait_for("the round", lambda: any(b"1 2 * 3 * 4 *" in path.read_bytes() for path in store.glob("player-*.tsv")))
    window.quit()
    after = list_files(store)
    assert len(read_sets(store)) == 6 and not list(store.rglob("*damaged*"))
    assert all(after[path].startswith(data) for path, data in before.items())


try:
    boot()
    for check in (command_line, worksheet, window_and_rounds, install_again_and_uninstall, portable, carried_from_linux):
        print("==", check.__name__.replace("_", " "), flush=True)
        check(*sys.argv[1:])
finally:
    shut_down()
print("All passed.")
