"""What a game does without its host, as everyone may know it."""

from typing import NamedTuple, Self

from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room


class Schedule(NamedTuple):
    starts_at: float | None  # also once it has passed with too few players
    start_when_full: bool
    full_table: int
    start_with_bots: bool
    reserves_move_up: bool
    days_end: str | None  # HH:MM, unless the setup's own clock says
    nights_end: str | None
    skip_weekends: bool
    seek_seconds: int

    @classmethod
    def of(cls, room: Room) -> Self:
        plan = room.plan
        return cls(
            starts_at=pace.start_time(plan) if room.record.status == "signups" else None,
            start_when_full=plan.start_when_full,
            full_table=room.full_table,
            start_with_bots=plan.start_with_bots,
            reserves_move_up=plan.reserves_move_up,
            days_end=pace.ending_time(room, "day"),
            nights_end=pace.ending_time(room, "night"),
            skip_weekends=plan.skip_weekends,
            seek_seconds=plan.seek_seconds or 0,
        )

    def hours_line(self, zone: str) -> str:
        parts = []
        if self.days_end:
            both = self.days_end == self.nights_end
            ends = "Both end" if both else f"Nights end at {self.nights_end} and days"
            parts.append(f"{ends} at {self.days_end}, {pace.zone_words(zone)}.")
        if self.skip_weekends:
            parts.append("The clock stands still on Saturday and Sunday.")
        return " ".join(parts)

    def vacancy_line(self) -> str:
        line = "A seat that falls free goes to the first reserve"
        if not self.seek_seconds:
            return f"{line}, or else to a bot."
        sought = pace.duration(self.seek_seconds)
        return f"{line}. With none, it seeks a replacement for {sought}, and then goes to a bot."
