"""Write into each log what format 1 worked out on loading, and turn results into values.

The rules here are format 1's, on plain JSON. They must stay as they are when the engine changes.
"""

import json
import tomllib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

Body = dict[str, Any]

_EVENTS = sa.table("events", *map(sa.column, ("game_id", "number", "post", "kind", "body")))
_SETUPS = sa.table("setups", sa.column("game_id"), sa.column("text"))


def upgrade() -> None:
    connection = op.get_bind()
    for game in connection.scalars(sa.select(_EVENTS.c.game_id).distinct()).all():
        setup = connection.execute(sa.select(_SETUPS.c.text).where(_SETUPS.c.game_id == game))
        old = _OldGame(tomllib.loads(setup.scalar_one()))
        its_own = _EVENTS.c.game_id == game
        log = connection.execute(sa.select(_EVENTS).where(its_own).order_by(_EVENTS.c.number))
        rows = [
            {"game_id": game, "post": row.post, "kind": kind, "body": json.dumps(body)}
            for row in log
            for kind, body in old.rewrite(row.kind, json.loads(row.body))
        ]
        connection.execute(_EVENTS.delete().where(its_own))
        connection.execute(_EVENTS.insert(), [row | {"number": n} for n, row in enumerate(rows)])


class _OldGame:
    def __init__(self, setup: Body) -> None:
        self.setup = setup
        self.abilities = [a for role in setup["roles"].values() for a in role["abilities"]]
        self.mafia_side = next(n for n, side in setup["sides"].items() if side["kind"] == "mafia")
        self.names: list[str] = []
        self.roles: list[Body] = []
        self.mafia: list[int] = []
        self.living: set[int] = set()
        self.own_kills = False
        self.votes: dict[int, int] = {}
        self.orders: dict[tuple[int, str], int] = {}
        self.visits: set[tuple[int, int]] = set()

    def rewrite(self, kind: str, body: Body) -> Iterator[tuple[str, Body]]:
        """The events of format 2 that stand for one of format 1."""
        seat: int = body.get("seat", -1)
        match kind:
            case "Dealt":
                self.names = list(body["names"])
                self.roles = [self.setup["roles"][name] for name in body["roles"]]
                self.mafia = [n for n, r in enumerate(self.roles) if r["side"] == self.mafia_side]
                self.living = set(range(len(self.names)))
            case "PhaseBegan":
                self.votes, self.orders, self.visits = {}, {}, set()
                others = self.living.difference(self.mafia)
                own_kills = 0 < self.setup["options"]["own_kills_above"] < len(others)
                if own_kills != self.own_kills:
                    self.own_kills = own_kills
                    yield "KillsAllotted", {"side": self.mafia_side, "own_kills": own_kills}
            case "Voted":
                self.votes.pop(seat, None)
                self.votes[seat] = body["target"]
            case "Unvoted":
                del self.votes[seat]
            case "Replaced":
                self.names[seat] = body["name"]
            case "Ordered" | "Withdrew":
                body["team"] = self.mafia if self._ability(body)["team"] else []
                if kind == "Ordered":
                    self.orders[seat, body["verb"]] = body["target"]
                else:
                    del self.orders[seat, body["verb"]]
            case "Acted":
                body["spent"] = "uses" in self._ability(body)
                body["spent_on_self"] = body["target"] == seat
                if body["outcome"] not in ("blocked", "split"):
                    self.visits.add((seat, body["target"]))
            case "Died":
                if body["fate"] == "modkill":
                    yield "Lapsed", self._lapse(seat, in_pregame=body["step"] == 0)
                self.living.remove(seat)
            case "Learned":
                body["effect"] = next(a for a in self.abilities if a["verb"] == body["verb"])[
                    "effect"
                ]
                body["result"] = self._learned(body)
            case "Claimed" if body["result"] is not None:
                body["result"] = self._claimed(body["result"])
        yield kind, body

    def _ability(self, body: Body) -> Body:
        abilities: list[Body] = self.roles[body["seat"]]["abilities"]
        return next(a for a in abilities if a["verb"] == body["verb"])

    def _lapse(self, seat: int, *, in_pregame: bool) -> Body:
        voters = [voter for voter, choice in self.votes.items() if seat in (voter, choice)]
        orders = [order for order, target in self.orders.items() if seat in (order[0], target)]
        unready = [seat] if in_pregame else sorted(self.living)
        self.votes = {voter: choice for voter, choice in self.votes.items() if voter not in voters}
        self.orders = {order: t for order, t in self.orders.items() if order not in orders}
        return {"voters": voters, "orders": orders, "unready": unready}

    def _learned(self, body: Body) -> Body:
        text = body["result"]
        if body["effect"] == "visit":
            return {"kind": "side", "name": text}
        if body["effect"] == "track":
            # From the night's acts, since names may hold commas or read like "Nowhere".
            went = self._seats(sorted(t for seat, t in self.visits if seat == body["target"]))
            if ", ".join(went["holders"]) == text:
                return went
            return (
                {"kind": "fact", "name": "nowhere"} if text == "Nowhere" else {"kind": "no result"}
            )
        if text == "No Result":
            return {"kind": "no result"}
        return {
            "kind": "side" if self._ability(body)["reveals"] == "side" else "role",
            "name": text,
        }

    def _claimed(self, text: str) -> Body:
        if text == "No Result":
            return {"kind": "no result"}
        roles, sides = self.setup["roles"], self.setup["sides"]
        for role in roles.values():
            for ability in role["abilities"]:
                if ability["effect"] == "track" and text == "Nowhere":
                    return {"kind": "fact", "name": "nowhere"}
                if ability["effect"] == "visit" and text == role["side"]:
                    return {"kind": "side", "name": text}
                if ability["effect"] != "investigate":
                    continue
                for name, other in roles.items():
                    kind, reads = {
                        "side": ("side", sides[other.get("appears", other["side"])]["reads"]),
                        "role": ("role", name),
                        "plain role": (
                            "role",
                            other.get("plain") or name.removeprefix(f"{other['side']} "),
                        ),
                    }[ability["reveals"]]
                    if reads == text:
                        return {"kind": kind, "name": text}
        return self._seats([self.names.index(text)])

    def _seats(self, seats: list[int]) -> Body:
        return {"kind": "seats", "seats": seats, "holders": [self.names[seat] for seat in seats]}
