#!/usr/bin/env python3
"""Run Daystart from a checkout, with nothing installed but Python.

python3 run.py serve     start the site (any other daystart command works the same way)
python3 run.py test      run the tests; further arguments go to pytest
python3 run.py quick     run only the tests that need no server or browser
python3 run.py check     run ruff, mypy and import-linter
python3 run.py lock      write locks/ again after a change of dependencies (needs uv)
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
QUICK = "rules setups narration sheets markup forums counting lists statements written_orders"


def call(*command: object) -> None:
    code = subprocess.call([str(part) for part in command], cwd=ROOT)
    if code:
        sys.exit(code)


def environment(name: str) -> Path:
    """Make the environment of one lock file, or reuse it. Returns its folder of programs."""
    folder = ROOT / f".venv-{name}"
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    lock = ROOT / "locks" / f"{name}.txt"
    made_from = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(made_from).hexdigest()
    stamp = folder / "made-from"
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing into {folder.name}. This happens once.", file=sys.stderr, flush=True)
        call(sys.executable, "-m", "venv", folder)
        pip = (programs / "python", "-m", "pip", "install", "--quiet", "--no-deps")
        call(*pip, "--require-hashes", "--requirement", lock)
        call(*pip, "--no-build-isolation", "--editable", ROOT)
        stamp.write_text(wanted)
    return programs


def write_locks() -> None:
    uv = ("uv", "pip", "compile", "pyproject.toml", "--quiet", "--universal", "--generate-hashes")
    both = ("--python-version=3.11", "--no-header", "--no-annotate", "--group=build")
    call(*uv, *both, "--all-extras", "--group=dev", "--output-file=locks/dev.txt")
    call(*uv, *both, "--all-extras", "--constraint=locks/dev.txt", "--output-file=locks/site.txt")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Daystart needs Python 3.11 or later.")
    if not arguments:
        print(__doc__)
    elif arguments[0] == "test":
        call(environment("dev") / "python", "-m", "pytest", *(arguments[1:] or ["-n", "auto"]))
    elif arguments[0] == "quick":
        folders = (f"tests/{name}" for name in QUICK.split())
        call(environment("dev") / "python", "-m", "pytest", "-q", "-n", "auto", *folders)
    elif arguments[0] == "check":
        programs = environment("dev")
        call(programs / "ruff", "check", ".")
        call(programs / "ruff", "format", "--check", ".")
        call(programs / "mypy")
        call(programs / "lint-imports")
    elif arguments[0] == "lock":
        write_locks()
    else:
        command = [str(environment("site") / "python"), "-m", "daystart", *arguments]
        if os.name == "nt":
            sys.exit(subprocess.call(command))
        # Becoming the command lets Ctrl-C and SIGTERM reach it.
        os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
