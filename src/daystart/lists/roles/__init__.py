"""Role lists, as hosts type them or paste them from a post, a wiki or a spreadsheet."""

from daystart.lists.roles.files import open_setup, role_list_in
from daystart.lists.roles.setup import RoleList, card_of, look_over_roles, read_role_list

__all__ = ["RoleList", "card_of", "look_over_roles", "open_setup", "read_role_list", "role_list_in"]
