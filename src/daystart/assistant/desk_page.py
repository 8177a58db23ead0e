"""What the desk shows after a step. All of the reading is done here, so that it can be capped."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from daystart.assistant import desk_acts, desk_form, desk_steps, editing, given_pages, ruling_form
from daystart.assistant.awaited import AnswerMenu, awaited, emptied_orders, menus
from daystart.assistant.briefing import Briefing, briefings
from daystart.assistant.desk import Desk, is_day
from daystart.assistant.desk_form import Form
from daystart.counting.notes import count_notes
from daystart.counting.report import count_post
from daystart.counting.sheet import SheetDay
from daystart.counting.sheet_count import SheetCount
from daystart.errors import BadInput
from daystart.narration import Doc, story
from daystart.narration.words import counted, listed
from daystart.rules import Game, Setup
from daystart.rules.events import Event
from daystart.sheets.header import ForumStyle


@dataclass
class DeskPage:
    """Plain data. Without a game, the page offers only the sheet's text, to be mended."""

    desk: Desk
    refusal: BadInput | None = None
    played: tuple[Setup, list[Event]] | None = None
    title: str = ""
    forum: ForumStyle | None = None
    next_step: str = ""
    briefings: list[Briefing] = field(default_factory=list)
    story: Doc = field(default_factory=Doc)
    menus: list[AnswerMenu] = field(default_factory=list)
    emptied: list[str] = field(default_factory=list)
    nicknames: list[list[str]] = field(default_factory=list)
    actions: dict[str, desk_acts.DeskAction] = field(default_factory=dict)
    waiting: dict[str, list[str]] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)
    day: SheetDay | None = None
    posts: list[given_pages.ListedPost] = field(default_factory=list)
    counted: SheetCount | None = None
    count_doc: Doc = field(default_factory=Doc)
    notes: list[str] = field(default_factory=list)

    def game(self) -> Game | None:
        return Game.rebuild(*self.played) if self.played else None


def after_step(form: Form) -> DeskPage:
    """Take in what the form holds, and then press its button."""
    desk = desk_form.desk_of(form)
    refusal = desk_steps.take_fields(form, desk)
    try:
        # Undo is the way back from a sheet that cannot be read.
        if refusal is None or form.text("do") == "undo":
            refusal = None
            desk_steps.press(form, desk)
    except BadInput as error:
        refusal = error
    with suppress(BadInput):  # the page tells of it
        desk.record()
    return page_of(desk, refusal)


def for_download(form: Form) -> str | DeskPage:
    """The sheet with all that the form holds, or the page that says why it could not take that."""
    desk = desk_form.desk_of(form)
    try:
        desk.read()
    except BadInput:
        return desk.text  # as it is, to be mended
    refusal = desk_steps.take_fields(form, desk)
    try:
        desk.record()
    except BadInput as error:
        refusal = refusal or error
    return page_of(desk, refusal) if refusal else desk.text


def for_take_over(form: Form) -> str:
    """As `for_download`, with the phase that is open as the last heading. Raises `BadInput`."""
    text = for_download(form)
    if isinstance(text, DeskPage):
        raise text.refusal or BadInput("The sheet cannot be read.")
    sheet = Desk(text).read()
    is_listed = sheet.game.ending or sheet.last_phase == sheet.game.phase
    return text if is_listed else f"{text.rstrip()}\n\n{sheet.game.phase.name} (open)\n"


def page_of(desk: Desk, refusal: BadInput | None = None) -> DeskPage:
    page = DeskPage(desk, refusal)
    try:
        sheet = desk.read()
    except BadInput as error:
        return DeskPage(desk, refusal or error)
    game = sheet.game
    page.played, page.title, page.forum = (game.setup, game.log), sheet.title, sheet.forum
    try:
        page.briefings, page.story = briefings(sheet), story(game)
        page.menus, page.emptied = menus(game), emptied_orders(game)
        page.nicknames = [editing.nicknames(sheet, seat) for seat in range(len(game.seats))]
        page.actions, page.waiting = desk_acts.actions(game), ruling_form.waiting(game)
        page.winners = ruling_form.winners(game)
        if is_day(game):
            _add_the_day(page, desk)
    except BadInput as error:
        page.refusal = refusal or error
    page.next_step = _next_step(game, page.counted)
    return page


def _add_the_day(page: DeskPage, desk: Desk) -> None:
    day = page.day = desk.day()
    page.posts = given_pages.listed(desk.posts(), day)
    if found := desk.count():
        page.counted = found
        page.count_doc = count_post(found.count, day.name, verdict=not found.unread)
        of_the_pages = [words for words, posts in desk.given.doubts if found.lacks(posts)]
        # The page has a place of its own for the posts that are unread.
        page.notes = [*of_the_pages, *count_notes(replace(found.count, gaps=[])), *found.notes]


def _next_step(game: Game, found: SheetCount | None) -> str:
    phase = game.phase.name
    if game.ending:
        return "Post the end of the game, and keep the sheet as its record."
    if game.phase.kind != "day":
        if names := [game.names[seat] for seat, _ in awaited(game)]:
            answers = ("order" if game.phase.kind == "night" else "choice") + "s" * (len(names) > 1)
            return f"Enter the {answers} of {listed(names, 'and')}, then end {phase}."
        when = "at its deadline" if game.phase.kind == "night" else "once everyone has confirmed"
        return f"End {phase} {when}."
    if found is None:
        return f"Give the pages of {phase}, and count its votes."
    if found.unread:
        return "Give the pages that have not been read."
    if found.count.unclear:
        return f"Settle {counted(len(found.count.unclear), 'unclear vote')}."
    if found.unplaced:
        return "Give the post at which each of your rulings was made."
    if found.count.hammer_post is not None:
        return f"The votes hold a hammer. Check the count, and end {phase}."
    return f"Post the count. Add pages as they come, and end {phase} at its deadline."
