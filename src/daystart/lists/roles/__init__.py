"""Role lists, as hosts type them or paste them from a post, a wiki or a spreadsheet."""
