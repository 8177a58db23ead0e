"""The votes in posts, whom they name, the list of players, and the count."""
