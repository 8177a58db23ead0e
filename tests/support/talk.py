"""Posts read at a small table, and bots that hear them."""

import random

from daystart import bots
from daystart.counting.names import ListedPlayer, Roster
from daystart.markup.rendering import render_post
from daystart.rules import view
from daystart.rules.claims import claimable
from daystart.statements import Remark, Speaker, Vocabulary, read_statements
from daystart.statements.remarks import owed
from tests.support.bots import carry_out


def statements(game, name, text, **speaker):
    roster = Roster(ListedPlayer(seat.name, dead=not seat.alive) for seat in game.seats)
    words = Vocabulary(game.setup.public, claimable(game))
    html = render_post(text, game.names).html
    return read_statements(html, Speaker(game.seat_of(name), **speaker), roster, words)


class Thread:
    """One person among bots. Each event of the game counts as a post, as each remark does."""

    def __init__(self, game, person, table="a table"):
        self.game, self.person, self.table = game, game.seat_of(person), table
        self.remarks = []

    def hearing(self, seat=None):
        record = tuple((n, e) for n, e in enumerate(self.game.log, 1) if e.seen_by(None))
        due = () if seat is None else owed(self.remarks, seat, "thread")
        return bots.Hearing(self.table, tuple(self.remarks), record, due)

    def post_of(self, kind, seat):
        return max(n for n, e in self.hearing().record if isinstance(e, kind) and e.seat == seat)

    def say(self, text):
        """The bots' answers, by name and in order."""
        game, step = self.game, self.game.phase.step
        said = tuple(statements(game, game.names[self.person], text))
        fields = ("thread", 1000 + len(self.remarks), self.person, step, "post", said)
        others = [seat for seat in game.living if seat != self.person]
        cues = bots.answerers(view(game, None), Remark(*fields), self.remarks, others)
        self.remarks.append(Remark(*fields, tuple(cues)))
        return {game.names[seat]: self.turn(seat) for seat in cues}

    def turn(self, seat):
        game, step = self.game, self.game.phase.step
        company = bots.Company(frozenset({self.person}), may_hammer=False, last_call=False)
        turn = bots.take_turn(view(game, seat), random.Random(seat), company, self.hearing(seat))
        carry_out(game, seat, turn)
        said = tuple(turn.statements), (), turn.to, tuple(turn.lines)
        self.remarks.append(Remark("thread", 1000 + len(self.remarks), seat, step, "answer", *said))
        return turn
