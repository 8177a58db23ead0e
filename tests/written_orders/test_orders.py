"""Orders in players' words. These cases were written with the reader, and are no measure of it."""

import random
from pathlib import Path

import pytest

from daystart.counting.roster import ListedPlayer
from daystart.written_orders.menu import Menu, MenuAction, Wanted
from daystart.written_orders.reader import read_order

NAMES = ["Zed", "Ann", "Bob", "Cy", "Nightwatch42", "Ann Marie", "Will", "Mr. Pickles", "Dee"]
PLAYERS = tuple(ListedPlayer(name, dead=name == "Dee") for name in NAMES)


def menu(*actions, **more):
    return Menu(PLAYERS, 0, actions, night=2, **more)


MENUS = {
    "hacker": menu(MenuAction("hack", "kill"), titles=("Hacker", "Hackers")),
    "cop": menu(MenuAction("investigate", "investigate"), titles=("Cop",)),
    "norton": menu(MenuAction("save", "protect")),
    "blocker": menu(MenuAction("kill", "kill"), MenuAction("block", "block")),
    "both": menu(MenuAction("kill", "kill"), MenuAction("block", "block"), several=True),
    "ninja": menu(MenuAction("kill", "kill", marks=("ninja", "strongman"))),
    "driver": menu(MenuAction("swap", "swap", 2)),
    "redirector": menu(MenuAction("redirect", "redirect", 2)),
    "hunter": menu(MenuAction("mark", "hunt")),
    "cupid": menu(MenuAction("link", "matchmake", 2)),
    "commuter": menu(MenuAction("commute", "commute", 0)),
    "killer": menu(MenuAction("kill", "kill", implied=False), choices=("immune", "bulletproof")),
    "dayvig": menu(MenuAction("shoot", "kill", implied=False, at_once=True)),
    "manual": menu(MenuAction("order", "manual", 0, free_text=True)),
    "decided": menu(MenuAction("hack", "kill"), standing=(Wanted("hack", (1,)),)),
    "user": menu(),
}

# A role, then each order with the messages that give it. "?" is a question.
CASES = Path(__file__).with_name("orders.txt").read_text()


def cases():
    for line in CASES.strip().splitlines():
        if line in MENUS:
            role = line
            continue
        order, messages = line.split(" = ")
        yield from ((role, text.replace("\\n", "\n"), order) for text in messages.split(" | "))


def shown(order):
    targets = ", ".join(one if isinstance(one, str) else NAMES[one] for one in order.targets)
    marks = "".join(f" ({mark})" for mark in order.marks)
    return f"{order.verb} {targets}".strip() + marks + f": {order.text}" * bool(order.text)


def reading(role, text):
    return " + ".join(map(shown, read_order(text, MENUS[role]).orders)) or "?"


def test_each_message_gives_its_order_or_a_question():
    misread = [(*case, got) for case in cases() if (got := reading(*case[:2])) != case[2]]
    assert not misread, "\n".join(map(str, misread))


@pytest.mark.parametrize(
    "frame",
    [
        "don't {}",
        "should I {}?",
        "{} if Cy agrees",
        "{}. No wait",
        "> {}",
        "Cy said {}",
        "maybe {}",
    ],
)
def test_no_order_survives_a_denial_a_question_a_condition_or_a_quotation(frame):
    for role, text in [("hacker", "hack Ann"), ("norton", "save myself"), ("cop", "pass")]:
        assert reading(role, frame.format(text)) == "?"


def test_a_doubt_comes_with_what_may_have_been_meant():
    found = read_order("should I hack Ann?", MENUS["hacker"])
    assert (found.orders, found.doubt, found.guess) == ((), "unsure", Wanted("hack", (1,)))


def test_talk_that_names_one_living_player_is_asked_about_with_that_order():
    assert read_order("is Ann a hacker?", MENUS["cop"]).guess == Wanted("investigate", (1,))
    assert read_order("Will.", MENUS["cop"]).guess == Wanted("investigate", (6,))
    for role, text in [("cop", "is Dee a hacker?"), ("cop", "Ann hates Bob"), ("both", "poor Ann")]:
        assert read_order(text, MENUS[role]).guess is None


def test_ready_may_stand_alone_or_follow_an_order():
    assert read_order("I'm ready", MENUS["user"]).ready
    assert read_order("hack Ann, ready", MENUS["hacker"])[::3] == ((Wanted("hack", (1,)),), True)
    for text in ("ready?", "not ready", "ready to hack Ann", "maybe hack Ann. Ready"):
        assert not read_order(text, MENUS["hacker"]).ready


def test_any_jumble_of_words_gives_orders_or_a_doubt():
    luck = random.Random(1)
    words = [word for _, text, _ in cases() for word in text.split()]
    for _ in range(3000):
        text = " ".join(luck.choices(words, k=luck.randint(0, 9)))
        found = read_order(text, MENUS[luck.choice(list(MENUS))])
        assert bool(found.orders or found.ready) != bool(found.doubt), text
