"""Requests that may wait for a worker take turns, so that they cannot fill the server's threads."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import Depends, Request

_AT_ONCE = 2


def _turns(request: Request) -> asyncio.Semaphore:
    state = request.app.state
    if not hasattr(state, "heavy_turns"):
        state.heavy_turns = asyncio.Semaphore(_AT_ONCE)
    turns: asyncio.Semaphore = state.heavy_turns
    return turns


async def _in_turn(request: Request) -> AsyncIterator[None]:
    async with _turns(request):
        yield


async def _in_turn_to_search(request: Request) -> AsyncIterator[None]:
    if request.query_params.get("search"):
        async with _turns(request):
            yield
    else:
        yield


# For a route's `dependencies`. The turn ends before the reply is sent, which a caller can drag out.
IN_TURN = Depends(_in_turn, scope="function")
IN_TURN_TO_SEARCH = Depends(_in_turn_to_search, scope="function")
