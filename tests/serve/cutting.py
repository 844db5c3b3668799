"""A relay between the browser and the server, which can cut answers short."""

import contextlib
import socket
import socketserver
import threading
from typing import Literal

from serving import PATIENCE


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False

    def __init__(self, server_port: int) -> None:
        super().__init__(("127.0.0.1", 0), Exchange)
        self.server_port = server_port
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.lets_through: Literal["all", "head", "nothing"] = "all"
        self.posts_answered = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()


class Exchange(socketserver.StreamRequestHandler):
    server: Relay

    def handle(self) -> None:
        with contextlib.suppress(OSError):
            request, length = b"", 0
            while (line := self.rfile.readline()).strip():
                request += line
                if line.lower().startswith(b"content-length:"):
                    length = int(line.split(b":")[1])
            if request:
                self.relay(request + line + self.rfile.read(length))

    def relay(self, request: bytes) -> None:
        with socket.create_connection(("127.0.0.1", self.server.server_port), PATIENCE) as onward:
            onward.sendall(request)
            answer = onward.makefile("rb").read()
        head = b"".join(answer.partition(b"\r\n\r\n")[:2])
        self.wfile.write({"all": answer, "head": head, "nothing": b""}[self.server.lets_through])
        self.server.posts_answered += request.startswith(b"POST")
