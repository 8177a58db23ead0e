"""Reading posts: their markup, the votes in them, whom those name, and the count."""
