"""Player lists, as hosts type them or paste them from a post or a spreadsheet."""
