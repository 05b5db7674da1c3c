"""A server for looking at the built site on this machine."""

import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from cloakdice.core.errors import BadInput


class Handler(SimpleHTTPRequestHandler):
    # Some systems map these wrongly, and browsers are strict about both.
    extensions_map = {".wasm": "application/wasm", ".js": "text/javascript"}  # noqa: RUF012

    def translate_path(self, path: str) -> str:
        root, wanted = Path(self.directory).resolve(), super().translate_path(path)
        inside = "\0" not in wanted and Path(wanted).resolve().is_relative_to(root)
        return wanted if inside else str(root / "no such file")

    def list_directory(self, path: Any) -> None:
        self.send_error(404)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in mid-download is no fault."""


def listen(folder: Path, port: int) -> Server:
    """Binds to loopback only."""
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise BadInput("--port", f"port {port} {cause}; choose another with --port") from None
