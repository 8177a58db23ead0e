"""Setups as data: the built-in files, and the reading and checking of anyone's own."""

from daystart.setups.files import BUILT_IN, built_in, find_setup, read_setup, write_setup
from daystart.setups.options import changed_options, option_text, read_options, with_options

__all__ = [
    "BUILT_IN",
    "built_in",
    "changed_options",
    "find_setup",
    "option_text",
    "read_options",
    "read_setup",
    "with_options",
    "write_setup",
]
