"""What people do on the site: accounts, sign-ups, moves, the clock, notices.

The pages and the API both come through here, so neither can offer what the other refuses.
"""
