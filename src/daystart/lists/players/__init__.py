"""Player lists, as hosts type them or paste them from a post or a spreadsheet."""

from daystart.lists.players.entry import MAX_NAME
from daystart.lists.players.seats import (
    MAX_PLAYERS_BYTES,
    PlayerList,
    look_over_players,
    read_player_list,
)

__all__ = ["MAX_NAME", "MAX_PLAYERS_BYTES", "PlayerList", "look_over_players", "read_player_list"]
