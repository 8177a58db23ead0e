"""The fix for a common slip in TOML. One is offered only if the parser then gets past the slip."""

import re
import tomllib
from collections.abc import Iterator

_LONGEST_LINE = 200
_WORDS = {"true": "true", "yes": "true", "false": "false", "no": "false"}
_STRING = r"""("[^"]*"|'[^']*')"""
_ADVICE = {
    "Cannot overwrite": "This key is set twice: keep one.",
    "Cannot declare": "This heading comes twice: put its keys under the first.",
    "Duplicate inline": "A key is set twice between the braces: keep one.",
}


def fix_for(text: str, cause: str, line: int | None) -> str:
    """A sentence, or nothing. `line` is where the parser stopped, and None at the end."""
    for start, advice in _ADVICE.items():
        if cause.startswith(start):
            return advice
    lines = text.replace("\r\n", "\n").split("\n")[:line]
    written = [n for n, one in enumerate(lines) if one.strip()[:1] not in ("", "#")]
    if written and _is_open_brace(lines[written[-1]]):
        return "What is between { and } must be on one line."
    # What a line lacks at its end is noticed only on the next.
    for n in reversed(written[-2:]):
        if len(lines[n]) > _LONGEST_LINE:
            break
        for mended in dict.fromkeys(_repairs(lines[n].strip())):
            if _parses([*lines[:n], mended, *lines[n + 1 :]], whole=line is None):
                where = "" if n + 1 == line else f" on line {n + 1}"
                return f"Write{where}: {mended}"
    return ""


def _is_open_brace(line: str) -> bool:
    return line.count("{") > line.count("}") and line.rstrip().endswith(("{", ","))


def _repairs(line: str) -> Iterator[str]:
    if line.startswith(("//", ";")):
        yield "# " + line.lstrip("/; ")
    if heading := re.fullmatch(r"(\[\[?)([^\[\],=]+)\]{0,2}", line):
        yield heading[1] + _key(heading[2]) + "]" * len(heading[1])
    line = re.sub(rf"{_STRING}|\s*#.*", lambda part: part[1] or "", line)
    if pair := re.fullmatch(r"""([\w ."'-]+?)\s*(?:==?|:)\s*(.+)""", line):
        for value in _values(pair[2]):
            yield f"{_key(pair[1], '_' if pair[1].islower() else '')} = {value}"
    else:
        yield from _values(line)


def _key(key: str, joiner: str = "") -> str:
    parts = [part.strip() for part in key.split(".")]
    if joiner:
        return ".".join(joiner.join(part.split()) for part in parts)
    return ".".join(f'"{p}"' if " " in p and p[0] not in "\"'" else p for p in parts)


def _values(value: str) -> Iterator[str]:
    """Smallest changes first."""
    yield value
    if value.count('"') % 2:
        yield re.sub(r"(?=[\]},\s]*$)", '"', value, count=1)
    tidy = re.sub(rf"{_STRING}|[^\[\]{{}},=\"'\s][^\[\]{{}},=\"']*=?", _quoted, value)
    tidy = re.sub(rf"{_STRING}(\s*(?=[\"']))?", lambda m: m[1] + ", " * (m[2] is not None), tidy)
    if "," in tidy and tidy.startswith('"') and not tidy.endswith(","):
        yield f"[{tidy}]"
    for end in ("", ",", "]", "],", " }"):
        yield tidy + end
    yield value.replace("\\", "\\\\")


def _quoted(part: re.Match[str]) -> str:
    word = part[0].strip()
    if part[1] or word.endswith("=") or word.isdecimal():
        return part[0]
    return _WORDS.get(word.casefold(), f'"{word}"') + " " * part[0].endswith(" ")


def _parses(lines: list[str], *, whole: bool) -> bool:
    # The first lines of a file may stop inside a list, or a list of lists.
    for closing in ("",) if whole else ("", "\n]", "\n]]"):
        try:
            tomllib.loads("\n".join(lines) + closing)
        except (ValueError, RecursionError):
            continue
        return True
    return False
