"""Setups as data: the built-in files, and the reading and checking of anyone's own."""

from daystart.setups.files import BUILT_IN, built_in, find_setup, read_setup, write_setup
from daystart.setups.options import changed_options, option_text, read_options, with_options
from daystart.setups.role_lists import read_listed
from daystart.setups.role_names import catalogue, claimed_role, read_role, role_for, role_text
from daystart.setups.slips import likely_slips
