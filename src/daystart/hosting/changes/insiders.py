"""Those who know a game's secrets hold no seat in it: an informed host, a role list's writer."""

from daystart.hosting.changes.edits import Edit
from daystart.service.refusals import Forbidden
from daystart.service.text_checks import name_key


def keep_out(edit: Edit) -> None:
    """Checked after every change, so that it holds for any way into a seat or to the host's side.

    An insider is known by name, which also finds them under a forum name that is the same.
    """
    record = edit.record
    if record.status == "over":
        return
    if edit.setup.options.closed and _player_among(edit, [record.host]):
        raise Forbidden(f"{record.host} wrote the role list, and so cannot hold a seat.")
    if not edit.plan.informed:
        return
    hosts = [record.host, *filter(None, [record.cohost])]
    if edit.game:
        # Kept, since a co-host who steps down does not forget.
        record.insiders = list(dict.fromkeys([*record.insiders, *hosts]))
    if name := _player_among(edit, [*hosts, *record.insiders]):
        raise Forbidden(f"An informed host sees every role, so {name} cannot also play.")


def _player_among(edit: Edit, insiders: list[str]) -> str | None:
    keys = {name_key(name) for name in insiders}
    players = [m for m in edit.members if m.is_person and m.standing != "spectator"]
    # A host's account may hold the seat of any forum name.
    hosts = {edit.record.host_id: edit.record.host, edit.record.cohost_id: edit.record.cohost}
    names = [m.real_name or m.name for m in players]
    names += [host for m in players if (host := hosts.get(m.account_id))]
    return next((name for name in names if name_key(name) in keys), None)
