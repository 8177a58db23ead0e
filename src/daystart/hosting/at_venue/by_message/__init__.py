"""Private messages at a venue: cards, orders, results and team talk, or only nudges and codes."""
