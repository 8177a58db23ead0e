"""What a value failed to be, in our words rather than pydantic's."""

from collections.abc import Mapping
from typing import Any

# By the start of pydantic's name for the failure. The first that fits is taken.
_MUST = {
    "int_": "be a whole number",
    "float_": "be a number",
    "finite_number": "be a number",
    "bool_": "be true or false",
    "string_too_long": "be at most {max_length:,} characters long",
    "string_": "be text",
    "list_": "be a list",
    "tuple_": "be a list",
    "dict_": "be a table of names and values",
    "date": "be a date and a time, such as 2030-01-31T20:00",
    "too_long": "have at most {max_length:,} items",
    "too_short": "have at least {min_length:,} items",
    "greater_than_equal": "be at least {ge:,}",
    "less_than_equal": "be at most {le:,}",
    "literal_error": "be {expected}",
    "enum": "be {expected}",
}


def unmet(problem: Mapping[str, Any]) -> str:
    """The end of a sentence that begins with the value's name, for one of pydantic's errors."""
    for kind, words in _MUST.items():
        if problem["type"].startswith(kind):
            return f"must {words.format_map(problem.get('ctx', {}))}."
    return "is not something that this can take."
