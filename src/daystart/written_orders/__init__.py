"""Reads an order in a player's own words. It gives that order or a doubt, and never guesses."""
