"""What one player got from the pot, or why they got nothing."""

from daystart.rules import View


def payout_line(view: View) -> str:
    """For the viewer's own seat. Empty for an onlooker, and while the game is on."""
    you, ending = view.you, view.ending
    if you is None or ending is None:
        return ""
    if not view.pot:
        return "This game had no pot, so nobody is paid."
    if you.seat in ending.sharers:
        return f"You get {ending.share:,} of the pot’s {view.pot:,} tokens."
    options = view.setup.options
    if you.seat not in ending.winners:
        cause = "only winners share the pot" if ending.winners else "nobody won"
    elif view.players[you.seat].fate == "modkill" and not options.modkilled_share:
        cause = "a modkilled player has no share"
    elif options.town_pot == "survivors":
        cause = "only your side’s survivors share the pot"
    else:
        cause = f"those of your side who were {view.setup.words.killed} at night have no share"
    return f"You get no tokens: {cause}."
