"""Reads an order in a player's own words. It gives that order or a doubt, and never guesses."""

from daystart.written_orders.menu import Action, Doubt, Menu, OrderReading, Wanted
from daystart.written_orders.reader import read_order

__all__ = ["Action", "Doubt", "Menu", "OrderReading", "Wanted", "read_order"]
