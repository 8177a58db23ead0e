"""A forum on loopback whose threads can suddenly hold something costly."""

import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))
from tests.support import forum_pages


class OddForum:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/"
        self.pages = {}  # by path
        self.asked = []  # the paths

    def toml(self):
        keys = f'kind = "watch"\naddress = "{self.address}"\npoll_seconds = 3600\ncache_seconds = 0'
        return f"[venues.odd]\n{keys}\n"

    def new_thread(self):
        """Returns its path."""
        path = f"/viewtopic.php?t={len(self.pages) + 1}"
        self.pages[path] = page()
        return path


def page(*posts):
    """A thread's page, with these (author, html) after its opening post."""
    return forum_pages.page("phpbb", [("Host", "Welcome"), *posts]).encode()


@contextmanager
def odd_forum():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            forum.asked.append(self.path)
            content = forum.pages.get(self.path, b"")
            with suppress(OSError):  # Daystart hangs up on a page that is too long
                self.send_response(200 if content else 404)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        forum = OddForum(server.server_port)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield forum
        finally:
            server.shutdown()
