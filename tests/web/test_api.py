"""The JSON API of a real server: its answers, its refusals and its limits."""

import json
import os
import re
import shlex
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pytest

from pokerhands._web import server as web_server
from pokerhands._web import work
from pokerhands._web.guard import LARGEST_BODY
from pokerhands._web.limits import MOST_AT_ONCE
from support import BARE_RANKS, ROOT, THOROUGH, output, refusal, serving, wait_until

JSON = {"Content-Type": "application/json"}
HEAVY = {"hands": [f"xxyy, {r}{r}@50" for r in "AKQJT98"], "game": "omaha6", "samples": 100}
LONG = {"hands": ["random"] * 7, "game": "omaha6", "samples": 10**8}


@pytest.fixture
def api(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


@pytest.mark.everyday(6)
@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("rank AS 2D AC 2H 2C", {"cards": ["AS", "2D", 48, 2, 0]}),
        ("rank As2d3c4h joker --jokers 1 --no-wheel", {"cards": "As2d3c4h joker", "game": {"jokers": 1, "wheel": False}}),
        ("showdown 2=As2sKdKc 1=AhQhQc3d --board Kh7h4c8d9h --game plo8", {"hands": {"2": "As2sKdKc", "1": "AhQhQc3d"}, "board": "Kh7h4c8d9h", "game": "plo8"}),
        ("settle AsKd:50 AhQc:120.5 fold:20 --board Ad7c4hJs2s --chip 0.5", {"hands": ["AsKd", "AhQc", None], "board": "Ad7c4hJs2s", "bets": [50, "120.5", 20], "chip": "0.5"}),
        ("count 'two pair'", {"event": "two pair"}),
        ("count --cards 6 --given Ah", {"cards": 6, "given": "Ah"}),
        ("count --by aces --replace", {"by": "aces", "replace": True}),
        ("count 'player 1 has an ace given player 2 has an ace' --players 2", {"event": "player 1 has an ace given player 2 has an ace", "players": 2}),
        ("count ace --cards 50 --suits 8", {"event": "ace", "cards": 50, "suits": 8}),
        ("equity AhKh QsQd", {"hands": ["AhKh", "QsQd"]}),
        ("equity AK random random --samples 5000 --seed 1 --dead 2c", {"hands": ["AK", "random", "random"], "samples": 5000, "seed": 1, "dead": "2c"}),
        ("equity AhKh fold QQ --bets 5,1,7.5 --board 7h2h9c", {"hands": ["AhKh", None, "QQ"], "bets": [5, 1, "7.5"], "board": "7h2h9c"}),
        ("settle AhKh:5 QsQd:5 --board 7h2h9c3c4c --board 7h2h9c3h4h", {"hands": ["AhKh", "QsQd"], "bets": [5, 5], "boards": ["7h2h9c3c4c", "7h2h9c3h4h"]}),
        ("payback deuces-wild --no-wheel", {"pays": "deuces-wild", "game": {"wheel": False}}),
        ("equity AhKh '15% with top pair+' --board Qh7h2c --pot 150 --call 50.5", {"hands": ["AhKh", "15% with top pair+"], "board": "Qh7h2c", "pot": 150, "call": "50.5"}),
        ("outs AhKh '15% with top pair+' --board Qh7h2c", {"hands": ["AhKh", "15% with top pair+"], "board": "Qh7h2c"}),
        ("rank AsAdAcAh joker --jokers 1 --bug", {"cards": "AsAdAcAh joker", "game": {"jokers": 1, "bug": True}}),
        ("count --by category --wild '3 Js'", {"by": "category", "game": {"wild": "3 Js"}}),
        ("hits 15% --board Ks7h2h", {"holding": "15%", "board": "Ks7h2h"}),
        ("holds AsKsQsJs2s --pays deuces-wild --dead Ts", {"cards": "AsKsQsJs2s", "pays": "deuces-wild", "dead": "Ts"}),
        ("payback flush --pay trips=1/2 --jokers 1", {"pays": {"flush": 1, "trips": "1/2"}, "game": {"jokers": 1}}),
        ("outs AhKh QsQd --board 7h2h9c --jokers 1", {"hands": ["AhKh", "QsQd"], "board": "7h2h9c", "game": {"jokers": 1}}),
    ],
)  # fmt: skip
def test_a_route_returns_what_the_command_prints(api, command, arguments):
    response = api.post(f"/api/{command.split()[0]}", json=arguments)
    assert (response.status_code, f"{response.text}\n") == (
        200,
        output(*shlex.split(command), "--json"),
    )


@pytest.mark.parametrize("by", ["card", "label", "category", "winner", "share"])
def test_a_breakdown_is_what_the_command_prints(api, by):
    arguments = {"hands": ["TT+", "AhKh"], "board": "Qh7h2c", "by": by, "pot": 9, "call": 3}
    command = f"equity TT+ AhKh --board Qh7h2c --by {by} --pot 9 --call 3 --json"
    assert api.post("/api/breakdown", json=arguments).text + "\n" == output(*command.split())


def test_an_exercise_is_answered_whole_unless_parts_may_be_skipped(api):
    text = "A card is drawn. Find the chance that (a) it is red, (b) it is a king."
    assert api.post("/api/solve", json={"text": text}).text + "\n" == output(
        "solve", text, "--json"
    )
    body = {"text": text.replace("red", "blorp")}
    assert "part (a)" in api.post("/api/solve", json=body).json()["error"]
    (answer,) = api.post("/api/solve", json=body | {"invalid": "skip"}).json()
    assert (answer["part"], answer["value"]) == ("b", "1/13")


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("solve", {"text": "A card. " * 700}, 422, "5,000 characters"),
        ("equity", {"hands": ["AA", "KK"], "pot": 5}, 422, "go together"),
        ("equity", {"hands": ["AA", "KK"], "pot": 5, "call": 2, "bets": [1, 1]}, 422, "not both"),
        ("breakdown", {"hands": ["AA", "KK"], "by": "turn"}, 422, "'by': input should be 'card'"),
        ("breakdown", {"hands": ["random"] * 4, "by": "winner", "exact": True}, 422, "the limit is 10 seconds"),
        ("rank", {"cards": "As As Ks Qs Js"}, 422, "As appears twice"),
        ("rank", {}, 422, "'cards': field required"),
        ("rank", {"cards": "As", "bord": ""}, 422, "'bord': extra inputs"),
        ("rank", {"cards": 5}, 422, "'cards': input should be a valid string, or input should be a valid list"),
        ("rank", {"cards": "As", "game": {"jokers": "1"}}, 422, "'game.jokers': input should be a valid integer"),
        ("rank", [], 422, "must be a JSON object"),
        ("rank", b'{"cards": "\\ud800"}', 422, "cannot read"),
        ("rank", b"{", 400, "cannot read the body as JSON"),
        ("rank", b"\xff", 400, "cannot read the body as JSON"),
        ("rank", b"[" * 20_000, 400, "cannot read the body as JSON"),
        ("rank", b" " * (LARGEST_BODY + 1), 413, "262,144 bytes"),
        ("showdown", b'{"hands": {"A": "AsKsQsJsTs", "A": "2c"}}', 400, "the key 'A' appears twice"),
        ("showdown", {"hands": ["AsKsQsJsTs"] * 24}, 422, "at most 23 items, not 24"),
        ("showdown", {"hands": {"Ann": ["As", 0.5]}}, 422, "'hands.Ann.1'"),
        ("settle", {"hands": ["As"], "bets": [1.5]}, 422, """'bets.0': send a decimal amount as text, as in "1.5\""""),
        ("settle", {"hands": ["As"], "bets": ["1e99"]}, 422, "bets: cannot read '1e99'"),
        ("count", {"event": "two pear"}, 422, "pear"),
        ("count", {"event": "ace", "by": "aces"}, 422, "not both"),
        ("count", {"players": 2}, 422, "needs an `event`"),
        ("count", b'{"cards": 1%s}' % (b"0" * 4000), 422, "cannot be dealt"),
        ("equity", b'{"hands": ["AA", "KK"], "error": NaN}', 400, "NaN"),
        ("equity", {"hands": ["AA", "KK"], "samples": 10**9}, 422, "100000000"),
        ("equity", {"hands": ["AA", "KK"], "error": 1e-5}, 422, "0.0001"),
        ("equity", {"hands": ["AsKs", "random", "random", "random"], "exact": True}, 422, "10 seconds"),
        ("holds", {"cards": "AsKsQsJs2s", "pays": {"flush": "x"}}, 422, "pays: cannot read 'x'"),
        ("payback", {"game": "holdem"}, 422, "has a board"),
        ("hits", {"holding": "AAxx", "board": "Ks"}, 422, "board"),
        ("equity?board=Ks7h2h", {"hands": ["AsAh", "KdKh"]}, 400, "not in the address: '?board=Ks7h2h'"),
        ("nothing", {}, 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_refusals(api, route, body, status, message):
    content = body if isinstance(body, bytes) else json.dumps(body)
    response = api.post(f"/api/{route}", content=content, headers=JSON)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_a_body_of_unknown_length_is_bounded(api):
    assert (
        api.post("/api/rank", content=iter([b" " * LARGEST_BODY] * 2), headers=JSON).status_code
        == 413
    )


def test_only_this_machine_and_this_page_are_served(api):
    for host in ("localhost", "LOCALHOST:80", "[::1]", "[::1]:8000", "127.0.0.1"):
        assert api.get("/", headers={"Host": host}).status_code == 200
    for host in ("example.test", "localhost.example.test", "127.0.0.1.example.test:80", ""):
        assert api.get("/", headers={"Host": host}).status_code == 400
    assert (
        api.post("/api/count", content="{}", headers={"Content-Type": "text/plain"}).status_code
        == 415
    )
    for path, status in {"/": 200, "/openapi.json": 200, "/docs": 404, "/redoc": 404}.items():
        response = api.get(path)
        assert response.status_code == status
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


def sent(server, route, arguments):
    """A connection whose answer has not been read."""
    body, url = json.dumps(arguments), httpx.URL(server.url)
    connection = socket.create_connection((url.host, url.port))
    headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    connection.sendall(f"POST /api/{route} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
    return connection


def work_done(server):
    if os.name != "posix":
        pytest.skip("Wine does not give another process's times")
    return sum(psutil.Process(server.pid).cpu_times()[:2])


def is_idle(server):
    before = work_done(server)
    time.sleep(0.2)
    return work_done(server) - before < 0.02


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    ("route", "arguments"),
    [
        ("equity", LONG),
        ("equity", {"hands": [BARE_RANKS] * 7, "game": "stud"}),
        ("count", {"game": "omaha5", "given": "As", "dead": "Kd Qh"}),
    ],
)
def test_long_work_holds_nothing_up_and_stops_when_abandoned(server, api, route, arguments):
    wait_until(lambda: is_idle(server))
    start = work_done(server)
    with sent(server, route, arguments) as connection:
        wait_until(lambda: work_done(server) > start + 0.3)
        assert api.post("/api/rank", json={"cards": "AsKsQsJsTs"}).json()["strength"] == 7462
        connection.setblocking(False)
        with pytest.raises(BlockingIOError):
            connection.recv(1)
    abandoned = work_done(server)
    wait_until(lambda: is_idle(server))
    assert work_done(server) - abandoned < 0.5  # in seconds of work, of which several were left


def test_too_much_at_once_is_refused(server, api):
    def status():
        return api.post("/api/count", json={}).status_code

    with ExitStack() as connections:
        for _ in range(MOST_AT_ONCE):
            connections.enter_context(sent(server, "equity", LONG))
        wait_until(lambda: status() == 429)
    wait_until(lambda: status() == 200)


def post(server, route, arguments):
    return httpx.post(f"{server.url}/api/{route}", json=arguments, trust_env=False, timeout=60)


def server_after(statements):
    script = f"from pokerhands import _cli\n{statements}\n_cli.main()"
    return serving([sys.executable, "-c", script])


@pytest.mark.heavy
@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from /proc")
@pytest.mark.parametrize(
    ("route", "arguments"),
    [
        ("equity", HEAVY),
        ("equity", {"hands": ["AA$ds", "xxyy", "KK:xxyy"], "game": "omaha6", "samples": 100}),
        ("hits", {"holding": "AA$ds", "board": "Ks 7h 2d 9c 9s", "game": "omaha6"}),
    ],
)
def test_heavy_requests_at_once_stay_within_the_memory(route, arguments):
    heavy = MOST_AT_ONCE - 1
    with serving() as server, ThreadPoolExecutor(heavy) as pool:
        futures = [pool.submit(post, server, route, arguments) for _ in range(heavy)]
        while not all(future.done() for future in futures):
            assert post(server, "rank", {"cards": "AsKsQsJsTs"}).status_code == 200
            time.sleep(0.2)
        status = Path(f"/proc/{server.pid}/status").read_text()
    assert int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024 < 1.5e9
    responses = [future.result() for future in futures]
    refused = [response for response in responses if response.status_code != 200]
    assert len(refused) < heavy
    # On a slow machine, the last of them run out of time instead.
    causes = {429: "short of memory", 422: "seconds at most"}
    assert all(causes[each.status_code] in each.text for each in refused)


def test_a_request_that_needs_too_much_memory_alone_is_refused():
    with server_after("from pokerhands._web import limits\nlimits.MOST_MEGABYTES = 250") as server:
        response = post(server, "equity", HEAVY)
        assert (response.status_code, "250 MB of memory" in response.text) == (422, True)
        assert post(server, "equity", {"hands": ["AA", "KK"]}).status_code == 200


@pytest.mark.heavy
def test_memory_that_the_system_refuses_is_no_server_error():
    statements = "from pokerhands._web import api\napi.rank = lambda **_: bytes(2**62)"
    with server_after(statements) as server:
        response = post(server, "rank", {"cards": "AsKsQsJsTs"})
        assert (response.status_code, "short of memory" in response.text) == (429, True)


def test_the_time_limits_are_those_of_the_manual():
    """The hasty server replaces them, so its tests say nothing of their size."""
    manual = (ROOT / "docs/web.md").read_text("utf-8")
    assert f"stopped after {work.LONGEST_SECONDS} seconds" in manual
    assert f"is closed within {2 * web_server.PATIENCE} seconds" in manual


@pytest.fixture(scope="module")
def hasty_server():
    """Its time limits are short, and it listens by a name other than localhost."""
    script = """if True:
        import socket
        from pokerhands import _cli
        from pokerhands._web import server, work
        work.LONGEST_SECONDS, server.PATIENCE = 0.8, 0.1
        create = socket.create_server
        socket.create_server = lambda address, family: create(("127.0.0.1", address[1]))
        _cli.main()
    """
    with ExitStack() as stack, serving([sys.executable, "-c", script], "Desk.test") as server:
        yield server
        if os.name == "posix":
            stack.enter_context(sent(server, "equity", LONG))  # Ctrl-C must end this too
            wait_until(lambda: not is_idle(server))


@pytest.mark.heavy
def test_work_ends_at_the_deadline(hasty_server):
    response = httpx.post(f"{hasty_server.url}/api/equity", json=LONG, trust_env=False, timeout=20)
    assert (response.status_code, "seconds at most" in response.text) == (422, True)


@pytest.mark.parametrize(
    "start", [b"", b"GET / HTTP/1.1\r\nHo", b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\nGET"]
)
def test_a_connection_that_asks_nothing_is_closed(hasty_server, start):
    url = httpx.URL(hasty_server.url)
    with socket.create_connection((url.host, url.port), timeout=20) as connection:
        connection.sendall(start)
        assert connection.makefile("rb").read().count(b"HTTP/1.1") == start.count(b"HEAD")


def test_the_name_given_to_host_is_served(hasty_server):
    for host, status in {"desk.test:80": 200, "localhost": 200, "other.test": 400}.items():
        assert (
            httpx.get(hasty_server.url, headers={"Host": host}, trust_env=False).status_code
            == status
        )


@pytest.mark.heavy
def test_a_port_in_use_is_named(server):
    assert "in use" in refusal("serve", "--port", httpx.URL(server.url).port)


@pytest.mark.heavy
def test_schemathesis_finds_nothing(server, api, tmp_path):
    routes = [
        "rank",
        "showdown",
        "settle",
        "count",
        "solve",
        "equity",
        "breakdown",
        "outs",
        "hits",
        "holds",
        "payback",
    ]
    assert list(api.get("/openapi.json").json()["paths"]) == [f"/api/{route}" for route in routes]
    # No schema can say which text is cards, so most data that fits it is rightly refused.
    options = "--exclude-checks positive_data_acceptance --seed 1 --max-examples "
    options += "100" if THOROUGH else "3"
    command = [
        sys.executable,
        "-Xutf8",
        "-m",
        "schemathesis.cli",
        "run",
        f"{server.url}/openapi.json",
    ]
    result = subprocess.run(
        [*command, *options.split()], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"Tested: {len(routes)}" in result.stdout
