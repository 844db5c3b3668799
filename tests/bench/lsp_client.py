"""A small client of `janken lsp`, for its benchmark and its tests."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = Any


def framed(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def message(method: str, params: Json = None, **more: Json) -> bytes:
    fields = {"jsonrpc": "2.0", "method": method, "params": params or {}, **more}
    return framed(json.dumps(fields).encode())


def change(uri: str, version: int, text: str) -> bytes:
    return message("textDocument/didChange", {"textDocument": {"uri": uri, "version": version},
                                              "contentChanges": [{"text": text}]})


class Client:
    def __init__(self, janken: str) -> None:
        self.process = subprocess.Popen([janken, "lsp"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.to_server, self.from_server = self.process.stdin, self.process.stdout
        self.published: list[Json] = []

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.__exit__(None, None, None)

    def send(self, data: bytes) -> None:
        self.to_server.write(data)
        self.to_server.flush()

    def receive(self) -> Json:
        name, length = self.from_server.readline().split(b": ")
        assert name == b"Content-Length" and self.from_server.readline() == b"\r\n"
        received = json.loads(self.from_server.read(int(length)))
        if received.get("method") == "textDocument/publishDiagnostics":
            self.published.append(received["params"])
        return received

    def response(self) -> Json:
        while "method" in (received := self.receive()):
            pass
        return received

    def ask(self, method: str, params: Json = None) -> Json:
        self.send(message(method, params, id=1))
        return self.response()

    def start(self, **params: Json) -> "Client":
        assert "result" in self.ask("initialize", {"capabilities": {}, **params})
        self.send(message("initialized"))
        return self

    def diagnostics(self, uri: str) -> Json:
        """The next that are published for the document."""
        while self.receive().get("params", {}).get("uri") != uri:
            pass
        return self.published[-1]["diagnostics"]

    def open(self, uri: str, text: str) -> Json:
        document = {"uri": uri, "languageId": "yaml", "version": 0, "text": text}
        self.send(message("textDocument/didOpen", {"textDocument": document}))
        return self.diagnostics(uri)

    def edit(self, uri: str, text: str, version: int = 1) -> Json:
        self.send(change(uri, version, text))
        return self.diagnostics(uri)

    def resident_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024
