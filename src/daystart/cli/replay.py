"""`daystart replay`: a sheet as a story, with what the host should post and send."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from daystart.assistant.briefing import brief
from daystart.assistant.messages import Message
from daystart.assistant.printing import as_data, fenced
from daystart.cli.flags import AsJson
from daystart.errors import BadInput, within
from daystart.narration import Doc, Format, render, story
from daystart.sheets.reader import open_sheet
from daystart.sheets.result import result_of


def run(
    sheet: Annotated[Path, typer.Argument(help="The game sheet.")],
    post: Annotated[
        bool, typer.Option("--post", help="Print the public post alone, ready to paste.")
    ] = False,
    story_alone: Annotated[bool, typer.Option("--story", help="Print the story alone.")] = False,
    phase: Annotated[
        str | None, typer.Option(metavar='"Night 1"', help="Give an earlier phase's messages.")
    ] = None,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
    as_json: AsJson = False,
) -> None:
    """Play a sheet: the story, the public post, each private result, and any missing orders."""
    if post + story_alone + as_json > 1:
        raise BadInput("Give only one of --post, --story and --json.")
    read = open_sheet(sheet)
    if story_alone:
        print(render(story(read.game), form))
        return
    with within(sheet):
        briefing = brief(read, phase)
    if as_json:
        extra = {"messages": as_data(briefing.messages, form), "missing": briefing.missing}
        print(json.dumps(result_of(read.game) | extra))
    elif post:
        print(render(briefing.post, form))
        # Without names or roles: whatever a terminal shows may be copied along with the post.
        if briefing.warnings:
            print("Before you post, run this without --post: it has a warning.", file=sys.stderr)
    else:
        messages = [Message("host", "The story", story(read.game)), *briefing.messages]
        if notes := Doc().bullets([*briefing.warnings, *briefing.next_steps]):
            messages.append(Message("host", "What to do", notes))
        print(fenced(messages, form))
