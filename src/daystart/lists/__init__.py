"""Reads the lists that hosts paste."""
