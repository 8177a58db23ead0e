"""phpBB, which has no API: a logged-in account reads its pages and fills in its forms."""
