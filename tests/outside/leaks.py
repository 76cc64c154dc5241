"""Excuses what a library allocates and loses in its own callbacks, where its stack has no function
that leaks.supp could name. As a program, it runs its arguments and fails if they complain."""

import os
import re
import subprocess
import sys

REPORT = re.compile(r"\n=+\n==\d+==ERROR: LeakSanitizer: detected memory leaks.*", re.DOTALL)
# Everything runs below main(), so that frame says nothing.
OUR_FRAME = re.compile(r" in (?!main )\S+ \S*\bsrc/(core|solver|text|system|game|wording|print|options|gui)/")
ENVIRONMENT = os.environ | {"LSAN_OPTIONS": os.getenv("LSAN_OPTIONS", "") + ":exitcode=0"}


def excuse(errors: str) -> str:
    return REPORT.sub(lambda report: "\n\n".join(filter(OUR_FRAME.search, report[0].split("\n\n"))), errors)


if __name__ == "__main__":
    run = subprocess.run(sys.argv[1:], env=ENVIRONMENT, check=False, stderr=subprocess.PIPE, text=True)
    sys.exit(excuse(run.stderr) or run.returncode)
