"""For tests that work with other threads and processes."""

import socket
import time


def until(condition, what, seconds=60):
    """The first true value of `condition()`. The time-out is generous, for busy machines."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Waited in vain until {what}."
        time.sleep(0.005)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
