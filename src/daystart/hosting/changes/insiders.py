"""Those who know a game's secrets hold no seat in it: an informed host, a role list's writer."""

from daystart.hosting.changes.edits import Edit
from daystart.service.refusals import Forbidden
from daystart.service.text_checks import name_key


def keep_out(edit: Edit) -> None:
    """Checked after every change, so that it holds for any way into a seat or to the host's side.

    An insider is known by name, which also finds them under a forum name that is the same.
    """
    record = edit.record
    if not edit.plan.informed or record.status == "over":
        return
    hosts = [record.host, *filter(None, [record.cohost])]
    if edit.game:
        # Kept, since a co-host who steps down does not forget.
        record.insiders = list(dict.fromkeys([*record.insiders, *hosts]))
    insiders = {name_key(name) for name in (*hosts, *record.insiders)}
    for member in edit.members:
        plays = member.is_person and member.standing != "spectator"
        name = member.real_name or member.name
        if plays and name_key(name) in insiders:
            raise Forbidden(f"An informed host sees every role, so {name} cannot also play.")
