"""A plan that was stored in format 2 still makes the setup that its game was opened with."""

import pytest

from daystart.lists.roles.setup import read_role_list
from daystart.setups import read_setup, write_setup
from daystart.store.migrations.format_3.role_names import plan_changes

REST = "\n2 Mason (group 2)\nInformed: Day 2, it rains.\n3 VT\nGoon\nOption: flips = side"
FILE = '[deal]\nmin_players = 7\nmax_players = 7\nfill = "VT"\nalways = ["Goon", "{}"]'


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Framer", "Town Framer"),
        ("1-Shot Macho Cop", "1-Shot (Macho) Cop"),
        ("Cop, Doctor", "Cop Doctor"),
        ("Masons", "Mason"),
        ("Alpha Wolf (by hand): Howl.", "Town Alpha Wolf (by hand): Howl."),
        ("## Mafia\nRoleblocker", "Roleblocker"),
    ],
)
def test_a_list_that_would_read_otherwise_is_written_again(typed, meant):
    setup = read_role_list(meant + REST)
    changes = plan_changes({"roles": typed + REST}, write_setup(setup, every_value=True))
    assert read_role_list(changes["roles"]) == setup


def test_a_list_that_reads_the_same_stays_as_it_was_typed():
    typed = "# mine\nodd night cop" + REST
    frozen = write_setup(read_role_list(typed), every_value=True)
    assert plan_changes({"roles": typed}, frozen) == {}


def test_a_setup_file_keeps_its_roles():
    setup = read_setup(FILE.format("Town Framer"))
    frozen = write_setup(setup, every_value=True)
    assert (
        read_setup(plan_changes({"setup_file": FILE.format("Framer")}, frozen)["setup_file"])
        == setup
    )
    assert plan_changes({"setup_file": FILE.format("Town Framer")}, frozen) == {}
