"""Anonymous games.

A member's `name` is the alias from the moment of joining, so no code that shows a name can give
anybody away. Only `Room.real_names` reads the other one, and only once the game is over.
"""

import random
from dataclasses import replace

from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience
from daystart.hosting.game.rooms import Room
from daystart.service.refusals import NotNow
from daystart.store.rows import Member

# No bird, which would pass for a bot. No two share their first three letters.
_ANIMALS = """
    Aardvark Adder Alpaca Antelope Armadillo Badger Beaver Bison Buffalo Camel Cheetah Cobra Coyote
    Dingo Dolphin Donkey Elk Ferret Fox Gazelle Gecko Gibbon Gopher Hedgehog Hornet Hyena Ibex
    Iguana Impala Jaguar Koala Lemur Leopard Llama Lobster Lynx Marmot Meerkat Mongoose Narwhal Newt
    Ocelot Octopus Otter Panda Porcupine Raccoon Rhino Salmon Sloth Stoat Tapir Tiger Urchin Viper
    Walrus Weasel Wombat Yak Zebra
"""


def keep_secret(edit: Edit) -> None:
    """Refuse a change that would tell who is who."""
    plan, before = edit.plan, edit.before
    if not any(member.is_person for member in before.members):
        return
    if plan.anonymous != before.plan.anonymous:
        cause = "People have joined, so the game cannot become anonymous, or stop being so."
        raise NotNow(cause).about("anonymous")
    # An informed host holds no seat, so any other refusal would say that this one has joined.
    if plan.anonymous and _informed_cohost(edit) not in (None, _informed_cohost(before)):
        cause = "In an anonymous game, an informed co-host is named before anyone joins."
        raise NotNow(cause).about("informed")


def _informed_cohost(room: Room) -> str | None:
    return room.record.cohost_id if room.plan.informed else None


def shuffle_seats(edit: Edit) -> None:
    """Just before the deal, so that neither a seat nor an alias follows from the sign-ups."""
    if not edit.plan.anonymous:
        return
    players = edit.players
    numbers = [member.number for member in players]
    random.Random(f"{edit.record.seed} seats").shuffle(numbers)
    # Copies, so that a deal that fails can go back to the list as it was.
    moved = [replace(member, number=n) for member, n in zip(players, numbers, strict=True)]
    others = [member for member in edit.members if member.standing != "player"]
    edit.members = sorted(moved + others, key=lambda member: member.number)
    for member in edit.players:
        name_for_a_seat(edit, member)


def name_for_a_seat(edit: Edit, member: Member) -> None:
    if member.real_name is not None:
        member.name = audience.free_name(edit, _ANIMALS.split(), f"{edit.record.seed} aliases")
