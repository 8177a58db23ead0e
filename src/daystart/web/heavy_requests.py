"""Requests that may wait for a worker take turns, so that they cannot fill the server's threads."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import Depends, Request, params


def _in_turn(line: str, at_once: int, only_with: str | None = None) -> params.Depends:
    """A route's dependency. With `only_with`, a request without that query waits for nobody."""

    async def wait(request: Request) -> AsyncIterator[None]:
        if only_with and not request.query_params.get(only_with):
            yield
            return
        state = request.app.state
        if not hasattr(state, line):
            setattr(state, line, asyncio.Semaphore(at_once))
        async with getattr(state, line):
            yield

    # The turn ends before the reply is sent, which a caller could drag out.
    dependency: params.Depends = Depends(wait, scope="function")
    return dependency


IN_TURN = _in_turn("heavy_turns", 2)
IN_TURN_TO_SEARCH = _in_turn("heavy_turns", 2, only_with="search")
# One at a time, since these share the quick worker with every game's posts.
IN_TURN_TO_RENDER = _in_turn("render_turns", 1)
IN_TURN_TO_QUOTE = _in_turn("render_turns", 1, only_with="quote")
