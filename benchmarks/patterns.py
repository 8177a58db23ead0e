"""Looks for a pattern in `counting/` whose cost grows faster than its text. Exits 1 if one does.

Each pattern is called as the source calls it, on runs of signs and of its own words. Where a run
of 1,000 characters is slow, one of 4,000 and one of 16,000 are timed: linear cost is 4 times apart.
"""

import re
import sys
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from daystart import counting

SIGNS = [*" \n\t!.,:-[*@|/('0a\x01", ". ", "! ", "- ", "a ", "a.", "\x011\x01", "<p ", "[i=", "[a]"]
SIGNS += [">!", "~~a", "```", ":::", "[b]", "[v]", ". if ", " \n"]
SLOW = 0.0002  # seconds for 1,000 characters
MOST_GROWTH = 8


def patterns() -> Iterator[tuple[str, re.Pattern[str], set[str]]]:
    files = sorted(Path(counting.__file__).parent.glob("[a-z]*.py"))
    source = "".join(file.read_text() for file in files)
    for file in files:
        for name, value in vars(import_module(f"daystart.counting.{file.stem}")).items():
            calls = set(re.findall(rf"\b{name}\.(\w+)\(", source))
            for one in value.values() if isinstance(value, dict) and name.isupper() else [value]:
                if isinstance(one, re.Pattern):
                    anchored = calls and calls <= {"match", "fullmatch"}
                    yield f"{file.stem}.{name}", one, calls if anchored else {"findall"}


def seconds(pattern: re.Pattern[str], call: str, start: str, unit: str, size: int) -> float:
    text = start + unit * (size // len(unit)) + "é§1\n§"
    began = time.perf_counter()
    getattr(pattern, call)(text)
    return time.perf_counter() - began


def growth(pattern: re.Pattern[str], call: str) -> tuple[float, str]:
    words = sorted(set(re.findall(r"(?<!\\)[a-z]{2,}", pattern.pattern)))
    runs = [(start, sign) for start in ("", "a", *words[:: len(words) // 6 + 1]) for sign in SIGNS]
    runs += [("", word + gap) for word in words for gap in ("", " ")]
    worst, start, unit = max((seconds(pattern, call, *run, 1000), *run) for run in runs)
    if worst < SLOW:
        return 0, ""
    short, long = (
        min(seconds(pattern, call, start, unit, size) for _ in range(7)) for size in (4000, 16000)
    )
    return long / max(short, SLOW), f"{start!r} and many {unit!r}"


def main() -> int:
    found = [(name, *growth(one, call)) for name, one, calls in patterns() for call in calls]
    steep = [row for row in found if row[1] > MOST_GROWTH]
    for name, times, text in steep:
        print(f"{name}: {times:.0f} times the cost for 4 times the text, on {text}")
    print(f"{len(found) - len(steep)} of {len(found)} patterns have linear cost.")
    return bool(steep)


if __name__ == "__main__":
    sys.exit(main())
