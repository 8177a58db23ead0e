"""Small setups for the lab's tests."""

import json

from daystart.setups import read_setup, with_options

ROLES = """
[roles.Norton]
side = "Town"
abilities = [{ verb = "save", effect = "protect", stops = "all", self_uses = 1 }]

[roles.Nurse]
side = "Town"
abilities = [{ verb = "protect", effect = "protect", uses = 2, self_uses = 1 }]

[roles.Jack]
side = "Town"
abilities = [
    { verb = "kill", effect = "kill", uses = 1 },
    { verb = "investigate", effect = "investigate", uses = 1 },
    { verb = "jail", effect = "jail", uses = 1 },
]

[roles.Traitor]
side = "Mafia"

[roles.Hitman]
side = "Mafia"
vest = 1
abilities = [
    { verb = "kill", effect = "kill", team = true, uses = 1 },
    { verb = "snipe", effect = "kill", uses = 1 },
]
"""


def table_text(roles):
    # Only the roles in play, since a self-save anywhere in a setup changes its endings.
    own = [text for text in ROLES.strip().split("\n\n") if text[7 : text.index("]")] in roles]
    return f"""
[deal]
min_players = {len(roles)}
max_players = {len(roles)}
fill = "Vanilla Townie"
always = {json.dumps(roles)}
""" + "\n".join(own)


def table(*roles, **options):
    """A setup that always deals exactly these roles."""
    return with_options(read_setup(table_text(roles)), options)
