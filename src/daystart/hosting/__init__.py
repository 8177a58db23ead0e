"""A game on the site, from its sign-ups to its end.

The pages and the API both come through here, so neither can offer what the other refuses.
"""
