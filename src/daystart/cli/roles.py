"""`daystart roles`: the role reference, or the cards of some roles."""

from typing import Annotated

import typer

from daystart.narration import Doc, Format, render, role_reference, sample_card
from daystart.setups import read_listed
from daystart.setups.role_lists import list_setup


def run(
    roles: Annotated[
        list[str] | None, typer.Argument(help='Such as "Mafia 2-Shot Rolecop".', show_default=False)
    ] = None,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
) -> None:
    """List the standard roles and modifiers, or show the card of each role that you name."""
    seats = [read_listed(role) for role in roles or ()]
    doc = Doc() if seats else Doc().heading("Roles").add(role_reference(), deeper=1)
    for seat in seats:
        doc.add(sample_card(list_setup(seats), seat.role, seat.note))
    print(render(doc, form))
