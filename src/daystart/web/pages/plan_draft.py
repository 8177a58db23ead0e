"""A game's settings as the form holds them: a text for each control.

A control has its setting's name, less any `_seconds`. Beside it the form sends `usual.NAME`, what
it would hold untouched. A control that still holds that follows the other choices, so picking
another setup or pace brings along its own values, and keeps what the host has changed.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self, get_origin
from zoneinfo import ZoneInfo

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from daystart import requirements, setups, user_text
from daystart.errors import BadInput
from daystart.hosting.acts import plan_checks
from daystart.hosting.game import pace
from daystart.rules.setup import Options, Setup
from daystart.store.plans import LONG_DAY, Plan
from daystart.web.pages import option_fields
from daystart.web.pages.option_fields import PREFIX

UNITS = {"minutes": 60, "hours": 3600, "days": 86_400}
_LIVE = 600, 180
_SETTINGS = {
    name.removesuffix("_seconds"): name
    for name in Plan.model_fields
    if name not in ("options", "flavour")
}
_AT_A_VENUE = (
    "thread",
    "signup_thread",
    "thread_a_day",
    "players",
    "secrets",
    "vote_words",
    "unvote_words",
    "plain_votes",
    "coloured_votes",
    "count",
)
# A new game needs no host once it is open. Any other control starts empty.
_USUAL = dict.fromkeys(_SETTINGS, "") | {
    "setup": "cb",
    "pace": "usual",
    "day": "48 hours",
    "night": "24 hours",
    "time_zone": "UTC",
    "pause": "30 days",
    **dict.fromkeys(("start_when_full", "reserves_move_up"), "yes"),
    **dict.fromkeys(("pregame_talk", "spectator_chat"), "yes"),
}
_CONTROLS = [*_USUAL, *option_fields.texts(Options())]


@dataclass
class PlanDraft:
    """What the form shows, and the plan that comes of it. A control with a fault is left out."""

    shown: dict[str, str]
    usual: dict[str, str]
    plan: Plan
    setup: Setup | None  # None while a list or a file cannot be read
    faults: list[BadInput] = field(default_factory=list)

    @property
    def dawn(self) -> str | None:
        """The time of day at which nights end, if the host has fixed one for days."""
        night = self.setup and self.plan.lengths(self.setup)[1]
        with suppress(ValueError):  # it is named when the plan is checked
            return pace.night_end(self.plan.deadline_time or "", night) if night else None
        return None

    @classmethod
    def blank(cls, **given: str) -> Self:
        """A new game's form, with these controls filled in."""
        return cls._of(dict.fromkeys(_CONTROLS) | given, None)

    @classmethod
    def sent(cls, form: Mapping[str, object], old: Plan | None = None) -> Self:
        """A setting that is not on the form stays as `old` has it."""
        typed: dict[str, str | None] = {}
        for name in _CONTROLS:
            if name in form or f"usual.{name}" in form:
                text = str(form.get(name, ""))
                if text.strip() and _is_length(name):
                    text = f"{text.strip()} {form.get(f'{name}_unit')}"
                typed[name] = None if text == form.get(f"usual.{name}") else text
        return cls._of(typed, old)

    @classmethod
    def of_game(cls, plan: Plan, setup: Setup) -> Self:
        """The form that reads as this plan. `setup` has the plan's options."""
        values = dict(plan) | {"pace": "usual"}
        if plan.day_seconds or plan.night_seconds:
            lengths = values["day_seconds"], values["night_seconds"] = plan.lengths(setup)
            values["pace"] = "live" if lengths == _LIVE else "own"
        values["setup"] = "own" if plan.setup_file else "list" if plan.roles else setup.name
        if start := pace.start_time(plan):
            local = datetime.fromtimestamp(start, ZoneInfo(plan.time_zone))
            values["start_at"] = local.replace(tzinfo=None).isoformat().removesuffix(":00")
        typed: dict[str, str | None] = {
            name: _as_text(name, values[_SETTINGS.get(name, name)]) for name in _USUAL
        }
        typed |= {name: None for name in ("day", "night", "prod") if not typed[name]}
        typed |= option_fields.texts(setup.options)
        if not setup.options.mafia:
            typed[f"{PREFIX}mafia"] = None
        return cls._of(typed, plan)

    @classmethod
    def _of(cls, typed: Mapping[str, str | None], old: Plan | None) -> Self:
        """None in `typed` stands for a control that the host has left alone."""

        def filled(usual: Mapping[str, str]) -> dict[str, str]:
            return {n: usual.get(n, "") if text is None else text for n, text in typed.items()}

        faults: list[BadInput] = []
        chosen, base = _plan(filled(_USUAL), old, []), None
        try:
            base = plan_checks.base_setup(chosen)
        except BadInput as fault:
            faults.append(fault)
        usual = _usual(chosen, base, usual_size=typed.get("size", "") is None)
        shown = filled(usual)
        changed = {name: text for name, text in shown.items() if text.strip() != usual[name]}
        plan = _plan(shown, old, faults)
        options = {
            name: changed[PREFIX + name] or ("no" if kind is bool else "0")
            for name, kind in option_fields.KINDS.items()
            if PREFIX + name in changed
        }
        plan = plan.model_copy(update={"options": options})
        if "prod" in shown and "prod" not in changed:
            plan = plan.model_copy(update={"prod_seconds": None})
        setup = base
        with suppress(BadInput):  # it is named when the plan is checked
            setup = base and setups.with_options(base, options)
        return cls(usual | shown, usual, plan, setup, faults)


def _usual(chosen: Plan, setup: Setup | None, *, usual_size: bool) -> dict[str, str]:
    """What each control holds untouched, with this setup and this pace."""
    usual = _USUAL | option_fields.texts(setup.options if setup else Options())
    lengths = setup or setups.built_in("c9")  # any setup without a clock of its own
    day, night = chosen.lengths(lengths)
    silence = chosen.model_copy(update={"prod_seconds": None}).silence(lengths)
    usual["prod"] = _as_text("prod", silence)
    if day is None or day >= LONG_DAY:
        usual["seek"] = "48 hours"
    if day and night and pace.is_whole_days(day + night):
        usual["deadline_time"] = "20:00"
    if setup and setup.deal.min_players < setup.deal.max_players:
        usual["size"] = str(setup.usual_size)
    if setup and setup.deal.mafia_role and not setup.options.mafia:
        size = setup.usual_size if usual_size else chosen.size or 0
        reached = [step.mafia for step in setup.deal.mafia_by_size if step.players <= size]
        usual[f"{PREFIX}mafia"] = str(reached[-1]) if reached else ""
    return usual


def _plan(shown: Mapping[str, str], old: Plan | None, faults: list[BadInput]) -> Plan:
    """Controls that the choice of a setup, a pace or a place puts out of sight count as empty."""
    setup, speed = shown.get("setup"), shown.get("pace", "usual")
    unused = ["roles"] * (setup != "list") + ["setup_file"] * (setup != "own")
    unused += ["day", "night"] * (speed != "own") + [*_AT_A_VENUE] * (shown.get("venue") == "")
    given: dict[str, object] = dict(old or {})
    for control, text in {**shown, **dict.fromkeys(unused, "")}.items():
        if name := _SETTINGS.get(control):
            try:
                given[name] = _value(name, Plan.model_fields[name], text) if text.strip() else None
            except BadInput as fault:
                faults.append(fault.about(name))
    given["title"] = shown.get("title", "")
    if setup == "list":
        given |= {"setup": "", "roles": shown.get("roles", "")}
    if speed == "live":
        given["day_seconds"], given["night_seconds"] = _LIVE
    for name in ("day_seconds", "night_seconds") if speed == "own" else ():
        if not given.get(name):
            cause = "For a pace of your own, give the length of a day and of a night."
            faults.append(BadInput(cause).about(name))
    try:
        return Plan.model_validate(given)
    except ValidationError as error:
        for problem in error.errors():
            name = str(problem["loc"][0])
            faults.append(BadInput(f"{_label(name)} {requirements.unmet(problem)}").about(name))
            given[name] = None
    return Plan.model_validate(given)


def _value(name: str, spec: FieldInfo, text: str) -> object:
    if name.endswith("_seconds"):
        amount, _, unit = text.rpartition(" ")
        try:
            seconds = round(float(amount) * UNITS[unit])
        except (ValueError, OverflowError, KeyError):
            raise BadInput(f"{_label(name)} must be a number of minutes, hours or days.") from None
        return plan_checks.length(name, seconds)
    if spec.annotation in (int, int | None):
        return user_text.whole_number(text, _label(name))
    if get_origin(spec.annotation) is list:
        return [line for line in text.splitlines() if line.strip()]
    return text


def _as_text(control: str, value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, int) and _is_length(control):
        unit = "minutes" if value % UNITS["hours"] else "hours"
        if value > 3 * UNITS["days"] and not value % UNITS["days"]:
            unit = "days"
        return f"{value / UNITS[unit]:.10g} {unit}"
    return "\n".join(value) if isinstance(value, list) else str(value)


def _is_length(control: str) -> bool:
    return _SETTINGS.get(control, "").endswith("_seconds")


def _label(name: str) -> str:
    return Plan.model_fields[name].title or f"The {name.removesuffix('_seconds').replace('_', ' ')}"
