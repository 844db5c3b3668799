"""The life of a session, and bad messages, as the protocol's specification 3.17 has them."""

import os
import subprocess
import unittest

from lsp_client import Client, Json, change, framed, message

JANKEN = os.environ["JANKEN"]
URI = "untitled:game"


class Protocol(unittest.TestCase):
    def setUp(self) -> None:
        self.client = self.enterContext(Client(JANKEN))

    def assert_error(self, data: bytes, code: int, answered: Json = None) -> None:
        self.client.send(data)
        response = self.client.response()
        self.assertEqual((response["id"], response["error"]["code"]), (answered, code), data[:80])
        self.assertNotIn("result", response)

    def assert_goes_on(self) -> None:
        self.assertEqual(self.client.open(URI, "extends: classic"), [])

    def test_a_whole_session(self) -> None:
        self.assert_error(message("shutdown", id="early"), -32002, "early")
        self.client.send(change(URI, 1, "dropped"))
        self.client.start()
        self.assert_error(message("initialize", {"capabilities": {}}, id=2), -32600, 2)
        self.assertEqual(self.client.ask("shutdown"), {"jsonrpc": "2.0", "id": 1, "result": None})
        self.assert_error(message("shutdown", id=3), -32600, 3)
        self.client.send(message("exit"))
        self.assertEqual(self.client.process.wait(30), 0)
        self.assertEqual(self.client.published, [])

    def test_exit_without_shutdown(self) -> None:
        self.client.start().send(message("exit"))
        self.assertEqual(self.client.process.wait(30), 1)

    def test_broken_messages(self) -> None:
        self.client.start()
        for body in b"{", b"", b"\xff", b'{"id": 1} x':
            self.assert_error(framed(body), -32700)
        for body in b"[]", b"3", b"{}", b"[" * 100_000:
            self.assert_error(framed(body), -32600)
        self.assert_error(message("shutdown", id=[1]), -32600)
        self.assert_error(framed(b'{"jsonrpc": "2.0", "id": 7, "method": 1}'), -32600, 7)
        for header in b"Content-Length: -1", b"Content-Length: many", b"Content-Type: x":
            self.assert_error(header + b"\r\n\r\n{}", -32700)
        self.assert_goes_on()

    def test_headers_in_any_order_and_case(self) -> None:
        kind = b"Content-Type: application/vscode-jsonrpc; charset=utf-8\r\n"
        self.assert_error(kind + message("x", id=1).lower(), -32002, 1)
        self.assert_error(message("x", id=2).replace(b"\r\n", b"\r\n" + kind, 1), -32002, 2)

    def test_only_utf8(self) -> None:
        kind = b"Content-Type: application/vscode-jsonrpc; charset=%b\r\n"
        self.assert_error(kind % b"latin1" + message("x", id=1), -32700)
        self.assert_error(kind % b"UTF8" + message("x", id=2), -32002, 2)

    def test_it_offers_only_what_the_client_can_take(self) -> None:
        able = {"rename": {"prepareSupport": True},
                "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}
        for can, offers in ({}, [False, True]), (able, [True, {"prepareProvider": True}]):
            with Client(JANKEN) as client:
                answer = client.ask("initialize", {"capabilities": {"textDocument": can}})
            self.assertEqual([answer["result"]["capabilities"][f"{feature}Provider"]
                              for feature in ("codeAction", "rename")], offers)

    def test_unknown_methods_and_bad_parameters(self) -> None:
        self.client.start().send(message("unknown") + message("$/cancelRequest", {"id": 9})
                                 + message("textDocument/didOpen", {"textDocument": 3}))
        self.assert_error(message("unknown", id=1), -32601, 1)
        self.assert_error(message("$/unknown", id=2), -32601, 2)
        asked: Json = {"textDocument": {"uri": URI}, "position": {"line": 0, "character": 0}}
        self.assert_error(message("textDocument/hover", asked, id=3), -32602, 3)
        self.assert_goes_on()
        for position in None, {"line": -1, "character": 0}, {"line": "0", "character": 0}:
            self.assert_error(message("textDocument/hover", {**asked, "position": position}, id=4),
                              -32602, 4)
        far = {**asked, "position": {"line": 2**40, "character": 2**40}}
        self.assertIsNone(self.client.ask("textDocument/hover", far)["result"])

    def test_too_large(self) -> None:
        self.client.start()
        self.assert_error(framed(b" " * ((32 << 20) + 1)), -32600)
        found = self.client.open(URI, "#" * ((4 << 20) + 1))
        self.assertEqual([one["code"] for one in found], ["limit"])

    def test_text_that_is_no_text(self) -> None:
        [found] = self.client.start().open(URI, "name: x\0y")
        self.assertEqual(found["range"]["start"], {"line": 0, "character": 7})

    def test_the_input_ends_inside_a_message(self) -> None:
        for data in b"", b"Content-Le", message("shutdown", id=1)[:-3]:
            ran = subprocess.run([JANKEN, "lsp", "--stdio"], input=data, capture_output=True,
                                 timeout=30)
            self.assertEqual((ran.returncode, ran.stdout, ran.stderr), (1, b"", b""))

    def test_the_client_stops_reading(self) -> None:
        self.client.start().from_server.close()
        self.client.send(message("unknown", id=1))
        self.assertEqual(self.client.process.wait(30), 1)

    def test_the_client_dies_and_its_pipe_stays_open(self) -> None:
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as editor:
            self.client.start(processId=editor.pid)
        self.assertEqual(self.client.process.wait(30), 1)

    def test_changes_that_have_piled_up_are_checked_once(self) -> None:
        self.client.start().open(URI, "")
        # Few enough bytes for a pipe to take in one write.
        self.client.send(b"".join(change(URI, n, "extends: classic"[:n]) for n in range(1, 17)))
        self.assertEqual(self.client.diagnostics(URI), [])
        self.assertEqual([one["version"] for one in self.client.published], [0, 16])


if __name__ == "__main__":
    unittest.main()
