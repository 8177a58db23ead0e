"""The steps from format 2 to format 3.

They use none of today's tables or records. Only `settings_once` and `role_names` call code that
may change: the readers and the writer of setups, since today's reader must understand the text that
they store. A later format that changes frozen setups must keep the older ones readable to them.
"""
