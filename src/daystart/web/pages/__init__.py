"""The pages. Each works as plain links and forms; the script only makes them live.

A module here that has a `router` is served. No two may answer the same request.
"""

from importlib import import_module
from pkgutil import iter_modules

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
ROUTERS = [module.router for module in _MODULES if hasattr(module, "router")]
