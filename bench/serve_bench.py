"""Usage: serve_bench.py TESSERA LOG

Sends 10,000 mixed requests from 32 clients, and prints the server's memory after every 1,000.
"""
import http.client
import json
import random
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, Optional

CLIENTS, ROUNDS, REQUESTS_A_ROUND = 32, 10, 1000
HAND = "123m456p789s1122z"


class Request(NamedTuple):
    path: str
    body: Optional[str]
    status: Optional[int]  # None for a client that leaves without its answer
    headers: dict[str, str] = {}


def post(route: str, status: Optional[int] = 200, **fields: object) -> Request:
    return Request(f"/api/{route}", json.dumps(fields), status)


def mixture(log: str) -> list[Request]:
    return [
        Request("/", None, 200),
        post("mahjong/shanten", hand=HAND, widen=True),
        post("mahjong/targets", dora="4m", top=20),
        post("mahjong/score", hand=HAND, win="1z"),
        post("mahjong/advise", hand=HAND + "9m", extra=1),
        post("mahjong/dora", input="1\n1m 0\n4m 0\n"),
        post("connexion/score", input="1\n1\nc5- R4\n"),
        post("connexion/game", log=log, ply=30),
        post("connexion/move", log=log, ply=30, nodes=200),
        post("connexion/analyze", log=log, ply=30, nodes=200),
        post("connexion/review", log=log, to=1, nodes=100),
        post("connexion/analyze", None, log=log, ply=30, time=30000),
        post("connexion/analyze", 400, log=log, time=30001),
        post("connexion/review", 400, log=log.replace("e2+", "e5-")),
        post("mahjong/shanten", 400, hand="11111m"),
        post("nothing", 404),
        Request("/api/mahjong/shanten", "[" * 100000, 400),
        Request("/", None, 403, {"Host": "site.example"}),
        Request("/api/mahjong/dora", "", 413, {"Content-Length": "999999999"}),
    ]


def send(port: int, request: Request) -> None:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        method = "GET" if request.body is None else "POST"
        connection.request(method, request.path, request.body, request.headers)
        if request.status is None:
            return
        response = connection.getresponse()
        reply = response.read()
        if response.status != request.status:
            raise RuntimeError(f"{request.path} gave {response.status}: {reply!r}")


def resident_mb(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def run_rounds(pid: int, port: int, requests: list[Request]) -> None:
    chooser = random.Random(1)
    print("requests  a second  resident MB")
    with ThreadPoolExecutor(CLIENTS) as clients:
        for done in range(1, ROUNDS + 1):
            start = time.monotonic()
            list(clients.map(partial(send, port), chooser.choices(requests, k=REQUESTS_A_ROUND)))
            rate = REQUESTS_A_ROUND / (time.monotonic() - start)
            time.sleep(0.1)  # for the searches whose clients left to end
            print(f"{done * REQUESTS_A_ROUND:8}  {rate:8.0f}  {resident_mb(pid):11.1f}")


def main(program: str, log: str) -> None:
    with subprocess.Popen([program, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(re.findall(rb":(\d+)/", server.stdout.readline())[0])
            run_rounds(server.pid, port, mixture(Path(log).read_text()))
        finally:
            server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
