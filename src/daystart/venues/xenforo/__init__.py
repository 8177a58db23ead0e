"""XenForo 2.1 and later, through its API, with a user key that an admin made."""
