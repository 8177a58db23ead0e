import hashlib
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from daystart.errors import BadInput
from daystart.rules import Game
from daystart.rules.deal import deal, letters_of, line_ups
from daystart.setups import BUILT_IN, built_in, with_options

C9PP = built_in("c9pp")
A_NUMBER_FOR = {"T": 1, "C": 51, "D": 66, "V": 76, "M": 86, "B": 96}

# The published tables, kept apart from the setup file: (full roles, single shots) by count.
POWERS = {
    ("C", "Cop"): {1: (0, 1), 2: (1, 0), 3: (1, 1), 4: (2, 0), 5: (2, 1), 6: (3, 0)},
    ("D", "Doctor"): {1: (1, 0), 2: (1, 1), 3: (2, 0), 4: (2, 1), 5: (3, 0)},
    ("V", "Vigilante"): {1: (0, 1), 2: (1, 0), 3: (1, 1), 4: (2, 0), 5: (2, 1)},
    ("B", "Roleblocker"): {1: (1, 0), 2: (1, 1), 3: (2, 0), 4: (2, 1)},
}
# (sizes of the Mason groups, Innocent Children)
MASONS = {0: ([], 0), 1: ([], 1), 2: ([2], 0), 3: ([2], 1), 4: ([3], 0), 5: ([2, 2], 0)}
# (Goons, Roleblockers, Godfathers, Serial Killers)
SCUM = {
    7: (1, 0, 1, 1),
    6: (1, 0, 1, 0),
    5: (1, 0, 1, 1),
    4: (2, 1, 0, 0),
    3: (2, 1, 0, 1),
    2: (1, 1, 1, 0),
    1: (1, 1, 1, 1),
    0: (1, 1, 1, 0),
}
SCUM_ROLES = ("Mafia Goon", "Mafia Roleblocker", "Mafia Godfather", "Serial Killer")


def players(count):
    return [f"P{number}" for number in range(count)]


def by_the_tables(letters):
    roles = Counter(dict(zip(SCUM_ROLES, SCUM[letters.count("T")], strict=True)))
    for (letter, role), table in POWERS.items():
        if count := min(letters.count(letter), max(table)):
            roles[role], roles[f"1-Shot {role}"] = table[count]
    groups, roles["Innocent Child"] = MASONS[min(letters.count("M"), 5)]
    roles["Mason"] = sum(groups)
    roles["Vanilla Townie"] = 13 - roles.total()
    return +roles, groups


def test_all_792_letter_combinations_deal_13_seats_by_the_tables():
    combinations = list(combinations_with_replacement(A_NUMBER_FOR, 7))
    assert len(combinations) == 792
    for letters in combinations:
        dealt = deal(C9PP, players(13), "seed", numbers=[A_NUMBER_FOR[n] for n in letters])
        groups = sorted(Counter(filter(None, dealt.groups)).values())
        assert (Counter(dealt.roles), groups) == by_the_tables(letters), letters
        assert [bool(group) for group in dealt.groups] == [r == "Mason" for r in dealt.roles]
        assert len(Game.start(C9PP, dealt).seats) == 13


def test_exactly_half_of_the_probability_has_a_serial_killer():
    ways = list(line_ups(C9PP, 13))
    with_one = [way for way in ways if any(card.role == "Serial Killer" for card in way.cards)]
    assert (len(ways), sum(way.chance for way in ways)) == (792, 1)
    assert sum(way.chance for way in with_one) == Fraction(1, 2)


def test_about_one_roll_in_37125_has_more_letters_than_a_table_lists():
    listed = {"C": 6, "D": 5, "V": 5, "M": 5, "B": 4}
    beyond = sum(
        way.chance
        for way in line_ups(C9PP, 13)
        if any(way.letters.count(letter) > most for letter, most in listed.items())
    )
    assert round(1 / beyond) == 37_125


def test_each_number_has_its_letter():
    letters = "".join(letters_of(C9PP, [number] * 7)[0] for number in range(1, 101))
    assert letters == "T" * 50 + "C" * 15 + "D" * 10 + "V" * 10 + "M" * 10 + "B" * 5


@pytest.mark.parametrize(
    ("setup", "size", "numbers", "cause"),
    [
        ("c9pp", 13, [1] * 6, "7 numbers, not 6"),
        ("c9pp", 13, [1] * 6 + [0], "from 1 to 100"),
        ("c9pp", 13, [1] * 6 + [101], "from 1 to 100"),
        ("c9pp", 12, None, "exactly 13"),
        ("cb", 4, None, "5 to 50"),
        ("cb", 51, None, "5 to 50"),
        ("cb", 9, [1] * 7, "no roll"),
    ],
)
def test_a_wrong_size_or_roll_is_refused(setup, size, numbers, cause):
    with pytest.raises(BadInput, match=cause):
        deal(built_in(setup), players(size), "seed", numbers=numbers)


def test_cb_deals_a_mod_a_norton_and_hackers_by_size():
    hackers = [1] * 3 + [2] * 8 + [3] * 14 + [4] * 21
    for size, count in zip(range(5, 51), hackers, strict=True):
        roles = Counter(deal(built_in("cb"), players(size), "seed").roles)
        assert roles == {"Mod": 1, "Norton": 1, "Hacker": count, "User": size - count - 2}


def test_the_host_may_set_the_number_of_hackers_short_of_a_won_game():
    setup = with_options(built_in("cb"), {"mafia": 3})
    assert Game.start(setup, deal(setup, players(7), "seed")).dealt.roles.count("Hacker") == 3
    with pytest.raises(BadInput, match="decided"):
        Game.start(setup, deal(setup, players(6), "seed"))


def test_the_deal_can_be_redone_from_its_description_alone():
    names, throws = [*players(12), "Zoë"], iter(range(99))

    def throw(sides):
        text = "\n".join(["a seed", *names, str(next(throws))])
        return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big") % sides

    numbers = tuple(throw(100) + 1 for _ in range(7))
    letters = sorted(letters_of(C9PP, numbers), key="TCDVMB".index)
    (way,) = [way for way in line_ups(C9PP, 13) if list(way.letters) == letters]
    cards = [card.role for card in way.cards]
    for last in range(12, 0, -1):
        other = throw(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    dealt = deal(C9PP, names, "a seed")
    assert (dealt.numbers, dealt.roles) == (numbers, tuple(cards))


def test_every_seat_is_as_likely_to_get_a_role():
    deals = (deal(built_in("cb"), players(5), str(seed)) for seed in range(2000))
    seats = Counter(dealt.roles.index("Hacker") for dealt in deals)
    assert all(340 < seats[seat] < 460 for seat in range(5))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_deal_rests_on_both_the_seed_and_the_players(name):
    setup = built_in(name)
    names = players(setup.usual_size)
    assert deal(setup, names, "a") == deal(setup, names, "a")
    assert len({deal(setup, names, seed).roles for seed in "abcde"}) > 1
    assert len({deal(setup, [*names[1:], last], "a").roles for last in "abcde"}) > 1
