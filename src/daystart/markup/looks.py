"""Colours and sizes, as the few classes that the style sheet knows.

A writer picks a hue and the theme picks the shade, so that no words can be made too faint or too
small to read, a vote least of all.
"""

import colorsys
import re

# Each hue, up to its last degree on the colour wheel.
_WHEEL = (
    (14, "red"),
    (44, "orange"),
    (69, "yellow"),
    (164, "green"),
    (194, "teal"),
    (254, "blue"),
    (304, "purple"),
    (344, "pink"),
    (360, "red"),
)
# A name is known by its ending: "darkred" and "indianred" are red.
_NAMES = {
    "red": "red crimson maroon firebrick tomato salmon",
    "orange": "orange coral brown chocolate sienna peru tan",
    "yellow": "yellow gold goldenrod khaki olive",
    "green": "green lime chartreuse olivedrab",
    "teal": "teal cyan aqua aquamarine turquoise",
    "blue": "blue navy",
    "purple": "purple violet indigo magenta fuchsia orchid plum",
    "pink": "pink",
    "grey": "grey gray silver",
}
HUES = {f"hue-{hue}": hue for hue in _NAMES}
SIZES = ("size-small", "size-large", "size-huge")

_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_RGB = re.compile(r"rgba?\( ?([0-9]{1,3})[, ]+([0-9]{1,3})[, ]+([0-9]{1,3})\b.*")
_SIZE = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,3})?) ?(px|pt|r?em|%)?")
_PERCENT_OF = {"px": 100 / 16, "pt": 100 / 12, "em": 100, "rem": 100, "%": 1}
_STEPS = (60, 80, 100, 100, 130, 160, 200)  # [size=1] to [size=7]
_SIZE_NAMES = {"tiny": 60, "small": 80, "large": 130, "big": 130, "huge": 200}


def colour_classes(value: str) -> str:
    """Black, white and what is no colour have no hue, and show in the theme's own ink."""
    hue = _hue(value.strip().lower())
    return f"colour hue-{hue}" if hue else "colour"


def size_class(value: str) -> str | None:
    """None for the usual size."""
    percent = _percent(value.strip().lower())
    small, large, huge = SIZES
    return small if percent < 90 else huge if percent >= 175 else large if percent > 110 else None


def _hue(value: str) -> str | None:
    if found := _HEX.fullmatch(value):
        digits = found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1])
        parts = list(bytes.fromhex(digits))
    elif found := _RGB.fullmatch(value):
        parts = [min(int(part), 255) for part in found.groups()]
    else:
        return next((h for h, names in _NAMES.items() if value.endswith((*names.split(),))), None)
    if max(parts) - min(parts) < 32:
        return "grey" if 64 <= max(parts) <= 208 else None
    degrees = 360 * colorsys.rgb_to_hsv(*(part / 255 for part in parts))[0]
    return next(hue for last, hue in _WHEEL if degrees <= last)


def _percent(value: str) -> float:
    found = _SIZE.fullmatch(value)
    if not found:
        return _SIZE_NAMES.get(value, 100)
    number = float(found[1])
    if found[2]:
        return number * _PERCENT_OF[found[2]]
    # With no unit, one forum means a step, another pixels, and a third percent.
    if number <= len(_STEPS):
        return _STEPS[max(int(number), 1) - 1]
    return number * _PERCENT_OF["px"] if number < 50 else number
