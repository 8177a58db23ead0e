"""Reads an order in a player's own words. It gives that order or a doubt, and never guesses."""

from daystart.written_orders.menu import Doubt, Menu, MenuAction, OrderReading, Wanted
from daystart.written_orders.reader import read_order

__all__ = ["Doubt", "Menu", "MenuAction", "OrderReading", "Wanted", "read_order"]
