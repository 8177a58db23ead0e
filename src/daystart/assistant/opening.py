"""What the host sends out when a game is dealt."""

from dataclasses import replace

from daystart.assistant.messages import Message
from daystart.narration import Bold, Doc, news, role_card, rules_page, words
from daystart.rules import Game, Setup, view
from daystart.rules.deal import seed_hash

# A seed shorter than this may be found from its hash by trying, and the deal with it.
_SAFE_SEED = 16


def opening(game: Game, title: str = "") -> list[Message]:
    """`game` is in Pregame."""
    first = game.copy()
    first.close()
    begins = news(view(first, None), first.log[len(game.log) :])
    return [
        Message("thread", "The opening post", _opening_post(game, title), long=True),
        *(_role_message(game, seat) for seat in game.living),
        Message("host", "Private chats", _chats(game)),
        Message("thread", f"The start of {first.phase.name}, once all have confirmed", begins),
    ]


def without_strikes(setup: Setup) -> Setup:
    """A sheet knows of no confirmations or prods, so its posts must not promise strikes."""
    return replace(setup, options=replace(setup.options, strikes=0))


def _opening_post(game: Game, title: str) -> Doc:
    setup, dealt = game.setup, game.dealt
    doc = Doc().heading(title or setup.title)
    doc.paragraph(
        words.sentences(
            f"This is a game of {setup.title}. Your role is on its way by private message.",
            f"The pot is {words.counted(dealt.pot, 'token')}." if dealt.pot else "",
        )
    )
    doc.heading("Players").bullets(game.names, numbered=True)
    # Plain, not bold: a counter must not take the example for the host's vote.
    undo = " To withdraw a vote, write Unvote in bold." * setup.options.withdraw_votes
    doc.heading("How to play here").bullets(
        [
            f"To vote, put this in bold on a line of its own: “Vote: name”.{undo}",
            "Votes in quotes or spoilers do not count.",
            "Send night orders to the host by private message.",
        ]
    )
    rules = rules_page(without_strikes(setup), len(game.seats), clock=False, ready=False)
    doc.heading("The rules").add(rules, deeper=1)
    if dealt.seed is not None and len(dealt.seed) >= _SAFE_SEED:
        doc.heading("Checking the deal").paragraph(
            "The deal follows from the list of players and a secret seed, which the host shows at"
            " the end."
            + " The host chose the numbers of the roll." * dealt.numbers_given
            + " The seed's SHA-256 hash is:"
        )
        doc.paragraph(seed_hash(dealt.seed))
    return doc


def _role_message(game: Game, seat: int) -> Message:
    me = game.seats[seat]
    reply = "Reply to confirm" + ", and to give your choice" * bool(me.role.choices)
    card = role_card(view(game, seat)).paragraph(f"{reply}.")
    return Message("player", "Their role", card, me.name, long=True)


def _chats(game: Game) -> Doc:
    setup, options = game.setup, game.options
    chats: list[tuple[str | Bold, ...]] = []
    for seat, me in enumerate(game.seats):
        allies = game.allies(seat)
        mafia = me.kind == "mafia"
        when = words.talk_times(options.mafia_talk if mafia else options.mason_talk)
        if when and allies and seat < allies[0]:
            members = words.listed(game.names[member] for member in (seat, *allies))
            name = me.role.side if mafia else f"{me.role.name} group"
            chats.append((Bold(f"{name}:"), f" {members}. Open {when}."))
    if options.graveyard:
        chats.append((Bold("Graveyard:"), " the dead, as they die."))
    doc = Doc().bullets(chats) if chats else Doc().paragraph(f"This {setup.title} game has none.")
    if game.dealt.seed is not None and len(game.dealt.seed) < _SAFE_SEED:
        doc.paragraph(
            f"The seed has fewer than {_SAFE_SEED} characters, so the opening post leaves out its"
            " hash: players could guess the seed from it, and so learn every role."
        )
    return doc
