"""Games to measure with, made through the hosting layer, and what their players write."""

import random
from dataclasses import dataclass, field

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.hosting.acts import hosts, new_games, signups
from daystart.service import text_checks
from daystart.store.plans import Plan
from daystart.store.tables import accounts

SEATS = 13
_WORDS = "I think that the last wagon was far too easy and nobody has yet said why it moved".split()  # noqa: SIM905


@dataclass
class Player:
    account: Account
    token: str
    session: str
    votes: int = 0


@dataclass
class Table:
    id: str
    players: list[Player]
    first_post: int  # the number that the next post had when the game was made
    dice: random.Random = field(default_factory=lambda: random.Random(1))

    def post(self, plain=False):
        """A player, and a post of about 300 characters in two paragraphs, with some markup."""
        one, two, three = (" ".join(self.dice.choices(_WORDS, k=k)) for k in (35, 3, 30))
        if plain:
            return self.dice.choice(self.players), {"text": f"{one} {two} {three}."}
        # The word alone has the post searched for a vote.
        ending = " and why no vote?" if self.dice.random() < 0.25 else "?"
        return self.dice.choice(self.players), {"text": f"{one}.\n\n**{two}** {three}{ending}"}

    def vote(self):
        """Always a change of vote, and spread so that nobody reaches a majority."""
        seat = self.dice.randrange(SEATS)
        player = self.players[seat]
        player.votes += 1
        target = self.players[(seat + 1 + player.votes % 3) % SEATS]
        return player, {"verb": "vote", "target": target.account.name}


def add_players(site, count, start=0):
    """Straight into the table: hashing thousands of passwords would take minutes."""

    def job(tx):
        players, now = [], site.clock()
        for number in range(start, start + count):
            account = Account(f"account{number}", f"Player{number:05}", guest=False)
            row = {
                "id": account.id,
                "name": account.name,
                "name_key": text_checks.name_key(account.name),
            }
            row |= {"password_hash": "none", "unsubscribe_code": account.id, "created_at": now}
            row |= dict.fromkeys(("email_confirmed", "email_notices", "suspended"), False)
            tx.connection.execute(accounts.insert(), row)
            keys = (
                tokens.issue(tx.connection, account.id, kind, now, "Benchmark")
                for kind in ("api", "session")
            )
            players.append(Player(account, *keys))
        return players

    return site.write(job).result()


def add_table(site, host, players, status="running"):
    """A game of C9++. One that is running stands at the start of Day 1."""
    game_id = new_games.create(site, host.account, Plan(setup="c9pp", title="A benchmark")).result()

    def fill(edit):
        for player in players:
            signups.join(edit, player.account)
        if status != "signups":
            signups.start(edit, host.account)

    def move_on(edit):
        (hosts.advance if status == "running" else hosts.abandon)(edit, host.account)

    for step in (fill,) if status == "signups" else (fill, move_on):
        site.change(game_id, host.account, step).result()
    last = site.read_room(game_id, None).last_post()
    return Table(game_id, players, last + 1, random.Random(players[0].account.id))
