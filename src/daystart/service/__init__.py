"""What every part of the site shares: settings, limits, refusals, the clock and the database."""
