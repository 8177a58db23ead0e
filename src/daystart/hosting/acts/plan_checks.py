"""Whether a game could run by a plan. Each refusal names the setting that it is about."""

import re
from collections.abc import Mapping

from daystart import effort, setups
from daystart.assistant.list_draft import needs_a_review
from daystart.errors import BadInput, about
from daystart.hosting.at_venue import seam as venue
from daystart.hosting.game import host_words, house_rules, pace
from daystart.lists.roles.setup import read_role_list
from daystart.rules import Setup
from daystart.rules.deal import check_size
from daystart.service import limits, text_checks
from daystart.setups.checks import check_playable
from daystart.setups.options import LIST_NAME
from daystart.store.plans import Plan

_TIME_OF_DAY = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")
_PHASE = "A day, a night or a silence lasts from 1 second to 30 days."
# The least that each may be, and its refusal.
_LENGTHS = {
    "day_seconds": (1, _PHASE),
    "night_seconds": (1, _PHASE),
    "prod_seconds": (0, _PHASE),
    "review_seconds": (0, "A review lasts up to 30 days."),
    "seek_seconds": (0, "The search for a replacement lasts up to 30 days."),
    "pause_seconds": (0, "The longest pause can be up to 30 days. Leave it out for no limit."),
    "twilight_seconds": (0, "Twilight lasts up to 30 days."),
    "count_seconds": (0, "Counts are at most 30 days apart."),
}


def checked(plan: Plan) -> tuple[Plan, Setup]:
    """Returns the plan tidied, and its setup. Raises `BadInput` if no game could run by it."""
    setup = _with_options(base_setup(plan), plan.options)
    _check_table(plan, setup)
    return checked_with(plan, setup), setup


def checked_with(plan: Plan, setup: Setup) -> Plan:
    """As `checked`, for a table that need not be dealt."""
    if not 0 <= plan.pot <= limits.POT:
        raise BadInput(f"The pot must be from 0 to {limits.POT:,} tokens.").about("pot")
    _check_host(plan, setup)
    _check_times(plan, setup)
    house_rules.check(plan, setup)
    with about("opening"):
        host_words.check(plan)
    venue.check_plan(plan)
    with about("time_zone"):
        zone = pace.time_zone(plan.time_zone)
    with about("title"):
        title = text_checks.one_line(plan.title, "A title", limits.TITLE_LENGTH)
    return plan.model_copy(update={"title": title, "time_zone": zone})


def base_setup(plan: Plan) -> Setup:
    """The plan's setup, before the plan's options change it."""
    if plan.roles is not None:
        with about("roles"):
            if plan.setup_file or plan.setup not in ("", LIST_NAME):
                raise BadInput("Give a setup or a role list, not both.")
            text = text_checks.storable(plan.roles, "A role list", limits.SETUP_FILE_LENGTH)
            return effort.PAGE.run(read_role_list, text)
    if plan.setup_file:
        with about("setup_file"):
            text = text_checks.storable(plan.setup_file, "A setup file", limits.SETUP_FILE_LENGTH)
            setup = effort.PAGE.run(setups.read_setup, text)
            text_checks.storable(setup.summary, "The summary", 400)
            return setup
    if plan.setup == "own":
        cause = "Paste your setup file, or pick one of the built-in setups."
        raise BadInput(cause).about("setup_file")
    with about("setup"):
        return setups.find_setup(plan.setup, None)


def check_start(plan: Plan, now: float, old: Plan | None = None) -> None:
    """A start time that `old` had already may have passed."""
    start = pace.start_time(plan)
    if start is None or (old and start == pace.start_time(old)):
        return
    if not now < start <= now + limits.START_SECONDS:
        raise BadInput("The start must be in the future, and within a year.").about("start_at")


def length(name: str, seconds: int) -> int:
    """Returns the seconds, if the setting of that name may last so long."""
    least, refusal = _LENGTHS.get(name, (0, "That may last up to 30 days."))
    if not least <= seconds <= limits.PHASE_SECONDS:
        raise BadInput(refusal).about(name)
    return seconds


def _with_options(setup: Setup, options: Mapping[str, object]) -> Setup:
    try:
        return setups.with_options(setup, options)
    except BadInput as error:
        named = re.match(r"options\.(\w+)", error.cause)
        raise error.about(f"option.{named[1]}") if named else error from None


def _check_table(plan: Plan, setup: Setup) -> None:
    """Tries the size at which the game would deal itself, or else the largest."""
    if plan.size is not None:
        with about("size"):
            check_size(setup, plan.size)
    usual = plan.start_with_bots or (plan.start_when_full and not plan.start_at)
    size = plan.size or (setup.usual_size if usual else setup.deal.max_players)
    source = "roles" if plan.roles else "setup_file" if plan.setup_file else "setup"
    try:
        check_playable(setup, size)
    except BadInput as error:
        at_fault = "option.mafia" if setup.options.mafia else source
        cause = str(error) if f"{size} seats" in str(error) else f"With {size} seats: {error}"
        raise BadInput(cause).about(at_fault) from None


def _check_host(plan: Plan, setup: Setup) -> None:
    if needs_a_review(setup) and not (plan.informed and plan.review_seconds):
        # Never turned on unasked: the rules would then tell the players of such a role.
        raise BadInput(
            "A role that is resolved by hand needs an informed host who reviews each night:"
            " choose informed, and give the review a length (review_seconds)."
        ).about("review_seconds" if plan.informed else "informed")
    if plan.review_seconds and not plan.informed:
        raise BadInput("Only an informed host can review the nights.").about("review_seconds")


def _check_times(plan: Plan, setup: Setup) -> None:
    for name, seconds in plan:
        if name.endswith("_seconds") and seconds is not None:
            length(name, seconds)
    if plan.start_with_bots and plan.start_at is None:
        cause = "Bots fill the empty seats at the start time, so give one."
        raise BadInput(cause).about("start_at")
    if plan.deadline_time is None:
        return
    day, night = plan.lengths(setup)
    with about("deadline_time"):
        if not _TIME_OF_DAY.fullmatch(plan.deadline_time):
            raise BadInput("The time at which days end must be like 20:00.")
        if not (day and night):
            raise BadInput(
                "This setup has its own daily clock. Give lengths, or no time at which days end."
            )
        if not pace.is_whole_days(day + night):
            raise BadInput(
                "To end at a fixed time, a day and a night must last 24 hours together, or 48, or"
                f" other whole days. These last {pace.duration(day + night)}."
            )
