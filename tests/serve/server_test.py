"""`serve` as a process, over HTTP on loopback."""

import gzip
import json
import re
import select
import shutil
import signal
import socket
import subprocess
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path

from serving import JANKEN, PATIENCE, ServingTest

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
ABC = "rules: [cycle: [a, b, c]]"


class Client(ServingTest):
    def connect(self) -> socket.socket:
        return self.enterContext(socket.create_connection(("127.0.0.1", self.port), PATIENCE))

    def ask(self, target: str, headers: dict[str, str] = {},
            body: bytes | None = None) -> tuple[int, Message, str]:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET" if body is None else "POST", target, body, headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read().decode()
        finally:
            connection.close()

    def statuses(self, request: str) -> list[int]:
        """Of every answer that one connection gets."""
        connection = self.connect()
        connection.sendall(request.replace("\n", "\r\n").encode())
        received = b""
        while block := connection.recv(65536):
            received += block
        return [int(code) for code in re.findall(rb"HTTP/1.1 (\d+)", received)]

    def refused(self, *words: str, program: str = JANKEN) -> tuple[int, str]:
        ran = subprocess.run([program, "serve", *words], cwd=self.folder, env=self.env,
                             capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(ran.stdout, "")
        return ran.returncode, ran.stderr


class StartingAndStopping(Client):
    def test_serves_standard_input_and_a_pipe(self) -> None:
        for name in ("-", "/dev/stdin"):
            self.serve(name, stdin=ABC)
            self.assertIn("a beats b", self.ask("/rules?first=a&second=b")[2])

    def test_listens_on_the_one_address_that_it_is_given(self) -> None:
        for words, listed in (([], "0100007F"), (["--host", "127.0.0.2"], "0200007F")):
            self.serve(*words)
            sockets = Path(f"/proc/{self.server.pid}/net/tcp").read_text()
            self.assertIn(f"{listed}:{self.port:04X} 00000000:0000 0A", sockets)

    def test_a_broken_or_missing_ruleset_is_not_served(self) -> None:
        status, err = self.refused(self.write("rules: [cycle: [a, b, c, d]]"), "--port", "0")
        self.assertEqual(status, 1)
        self.assertIn("error[gap]", err)
        status, err = self.refused("clasic", "--port", "0")
        self.assertEqual(status, 2)
        self.assertIn("did you mean `classic`", err)

    def test_the_expert_learns_on_either_side(self) -> None:
        self.serve("e-card", "--side", "slave", "--opponent", "expert", "--seed", "1")
        pages = [self.ask("/", FORM, b"hand=citizen")[2] for _ in range(100)]
        # The equilibrium would play its emperor one time in seven.
        self.assertGreater(sum('id="computer">emperor<' in page for page in pages[50:]), 30)

    def test_a_side_that_is_renamed_stays_the_visitors(self) -> None:
        self.serve(self.write(ABC + "\nsides: [home, away]"), "--side", "away")
        self.write(ABC + "\nsides: [home, guest]")
        self.assertIn("You (guest)", self.ask("/")[2])

    def test_a_side_that_the_game_lacks_is_refused(self) -> None:
        status, err = self.refused("e-card", "--side", "king", "--port", "0")
        self.assertEqual(status, 2)
        self.assertIn("`slave`", err)

    def test_says_when_its_other_half_is_missing(self) -> None:
        status, err = self.refused("--port", "0", program=shutil.copy(JANKEN, self.folder))
        self.assertEqual(status, 2)
        self.assertIn("janken-serve`: No such file", err)

    def test_two_servers_cannot_share_a_port_but_one_can_follow_another(self) -> None:
        self.serve()
        self.ask("/")
        status, err = self.refused("--port", str(self.port))
        self.assertEqual(status, 2)
        self.assertIn(f"port {self.port} on `127.0.0.1` is taken", err)
        self.stop(self.server)
        self.serve(port=self.port)

    def test_stops_cleanly_on_a_signal_with_a_connection_open(self) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            self.serve()
            self.connect()
            self.server.send_signal(stop)
            self.assertEqual(self.server.wait(PATIENCE), 0)


class Requests(Client):
    def setUp(self) -> None:
        super().setUp()
        self.serve("rps-15")

    def test_every_answer_has_a_content_security_policy(self) -> None:
        for target in ("/", "/rules", "/api/judge", "/assets/game.js", "/nothing"):
            policy = self.ask(target)[1]["Content-Security-Policy"]
            self.assertIn("default-src 'none'", policy)
            self.assertNotIn("unsafe", policy)

    def test_no_file_is_served_from_its_folder(self) -> None:
        self.write(ABC)
        for target in ("/game.yaml", "/assets/../game.yaml", f"/{self.folder}/game.yaml"):
            self.assertEqual(self.ask(target)[0], 404)

    def test_a_foreign_host_is_refused(self) -> None:
        self.assertEqual(self.ask("/", {"Host": f"localhost:{self.port}"})[0], 200)
        self.assertEqual(self.ask("/", {"Host": f"site.example:{self.port}"})[0], 403)
        self.assertEqual(self.statuses("GET / HTTP/1.1\n\n"), [403])
        self.assertEqual(self.statuses("GET / HTTP/1.1\nHost: localhost\nHost: b\n\n"), [403])

    def test_an_oversized_body_is_refused_before_it_is_sent(self) -> None:
        start = "POST / HTTP/1.1\nHost: localhost\n"
        self.assertEqual(self.statuses(start + "Content-Length: 8193\n\n"), [413])
        self.assertEqual(self.ask("/", FORM, b"hand=rock&".ljust(8192, b"x"))[0], 200)

    def test_oversized_headers_are_refused(self) -> None:
        start = "GET / HTTP/1.1\nHost: localhost\n"
        line = "X-Filler: " + "x" * 988 + "\n"
        self.assertEqual(self.statuses(start + line * 65 + "\n"), [200])
        for count in (66, 12_000):
            self.assertEqual(self.statuses(start + line * count + "\n"), [431])

    def test_its_own_cookie_is_found_among_another_servers_long_ones(self) -> None:
        own = self.ask("/", FORM, b"hand=rock")[1]["Set-Cookie"].split(";")[0]
        status, _, page = self.ask("/", {"Cookie": f"a={'x' * 9000}; {own}; b=1"})
        self.assertEqual(status, 200)
        self.assertIn('id="you">rock<', page)

    def test_a_question_mark_may_stand_in_a_query(self) -> None:
        status, _, body = self.ask("/api/judge?hand=what?&hand=rock")
        self.assertEqual(status, 400)
        self.assertIn("`what?` is not a hand", json.loads(body)["error"])

    def test_slow_clients_are_dropped_and_others_served(self) -> None:
        slow = [self.connect() for _ in range(600)]
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self.ask, "/")
            end = time.monotonic() + PATIENCE
            while slow and time.monotonic() < end:
                for connection in slow[:]:
                    try:
                        connection.sendall(b"G")
                    except ConnectionError:
                        slow.remove(connection)
                time.sleep(0.2)
            self.assertEqual((answer.result()[0], slow), (200, []))

    def test_a_body_whose_size_is_hidden_is_refused(self) -> None:
        start = "POST / HTTP/1.1\nHost: localhost\n"
        for header in ("", "Transfer-Encoding: chunked\n", "Content-Length: -1\n",
                       "Content-Length: 9\nTransfer-Encoding: chunked\n"):
            self.assertEqual(self.statuses(start + header + "\n"), [411], header)
        packed = gzip.compress(b"hand=rock&" + b"x" * 100_000)
        self.assertEqual(self.ask("/", {**FORM, "Content-Encoding": "gzip"}, packed)[0], 415)

    def test_a_multipart_form_is_refused_and_not_taken_for_an_unknown_hand(self) -> None:
        self.assertEqual(self.ask("/", {"Content-Type": "multipart/form-data"}, b"")[0], 415)

    def test_a_refused_body_is_not_read_as_the_next_request(self) -> None:
        body = "GET / HTTP/1.1\nHost: localhost\n\n" * 500
        request = f"POST / HTTP/1.1\nHost: localhost\nContent-Length: 99999\n\n{body}"
        self.assertEqual(self.statuses(request), [413])

    def test_no_connection_is_kept_alive_to_be_delayed_or_to_hold_a_thread(self) -> None:
        self.assertEqual(self.ask("/", {"Connection": "keep-alive"})[1]["Connection"], "close")

    def is_answered_before_idle_connections_are_dropped(self) -> bool:
        idle = [self.connect() for _ in range(64)]
        self.assertEqual(self.ask("/")[0], 200)
        dropped = select.select(idle, [], [], 0)[0]
        for connection in idle:
            connection.close()
        return not dropped

    def test_idle_connections_do_not_hold_up_a_request(self) -> None:
        # A server that waits for them fails every try, and a busy machine only some.
        tries = (self.is_answered_before_idle_connections_are_dropped() for _ in range(10))
        self.assertTrue(any(tries))

    def test_a_long_address_and_what_is_not_http_are_refused(self) -> None:
        self.assertEqual(self.ask("/?" + "x" * 8190)[0], 200)
        self.assertEqual(self.ask("/?" + "x" * 8191)[0], 414)
        self.assertEqual(self.statuses("hello\n\n"), [400])

    def test_a_body_may_come_after_its_headers(self) -> None:
        connection = self.connect()
        connection.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhand")
        self.assertEqual(self.ask("/")[0], 200)
        connection.sendall(b"=rock")
        self.assertIn(b'id="you">rock<', connection.makefile("rb").read())

    def test_answers_are_whole_and_never_compressed(self) -> None:
        for target in ("/assets/game.css", "/api/judge?hand=rock&hand=fire"):
            _, headers, body = self.ask(target, {"Accept-Encoding": "br, gzip",
                                                 "Range": "bytes=0-3,99999999-"})
            self.assertIsNone(headers["Content-Encoding"])
            self.assertRegex(headers["Content-Type"], "; charset=utf-8$")
            self.assertEqual(body, self.ask(target)[2])

    def test_two_players_may_throw_the_same_hand(self) -> None:
        self.assertEqual(json.loads(self.ask("/api/judge?hand=rock&hand=rock")[2]),
                         {"hands": ["rock", "rock"], "winners": []})


class UnderLoad(Client):
    def resident_kib(self) -> int:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0])

    def visit_until(self, done: threading.Event) -> None:
        while not done.is_set():
            for target, body in (("/", b"hand=rock"), ("/rules", None), ("/", None),
                                 ("/api/judge?hand=rock&hand=paper", None)):
                status, _, text = self.ask(target, FORM, body)
                self.assertEqual(status, 200, text)
                self.assertTrue(text.endswith(("</html>\n", "}\n")), text)

    def test_saving_a_large_game_keeps_about_one_in_memory(self) -> None:
        names = [f"h{number}" for number in range(2047)]
        self.serve(self.write(ABC))
        before = self.resident_kib()
        for save in range(6):
            self.write(f"# {save}\nrules: [{{cycle: [{', '.join(names)}], reach: half}}]")
            self.assertEqual(self.ask("/api/judge?hand=h0&hand=h1")[0], 200)
        one_game_kib = 4 * len(names) ** 2 // 1024
        self.assertLess(self.resident_kib() - before, 2 * one_game_kib)
        self.write(ABC)
        self.ask("/")
        self.assertLess(self.resident_kib() - before, one_game_kib)

    def test_64_visitors_while_the_file_is_rewritten(self) -> None:
        # Who wins rock against paper. A file with errors leaves the last sound rules in force.
        versions = [("extends: rps-7", 2), ("", 2),
                    ("extends: rps-7\noverrides: [beats: {rock: paper}]", 1),
                    ("rules: [cycle: [a, b, c, d]]", 1)]
        # AddressSanitizer would otherwise hold on to freed memory, on purpose.
        self.env["ASAN_OPTIONS"] = (self.env.get("ASAN_OPTIONS", "")
                                    + ":quarantine_size_mb=0:thread_local_quarantine_size_kb=0")
        self.serve(self.write(versions[0][0]), "--opponent", "adaptive")
        done = threading.Event()
        sizes: list[int] = []
        with ThreadPoolExecutor(64) as pool:
            visitors = [pool.submit(self.visit_until, done) for _ in range(64)]
            try:
                for text, winner in versions * 12:
                    self.write(text)
                    verdict = json.loads(self.ask("/api/judge?hand=rock&hand=paper")[2])
                    self.assertEqual(verdict["winners"], [winner])
                    sizes.append(self.resident_kib())
            finally:
                done.set()
        for visitor in visitors:
            visitor.result()
        half = len(sizes) // 2
        self.assertLess(max(sizes[half:]), 1.2 * max(sizes[:half]), sizes)


if __name__ == "__main__":
    unittest.main()
