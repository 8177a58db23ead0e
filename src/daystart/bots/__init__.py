"""Players that have only a view and the talk. They keep no state, and know no role by name."""
