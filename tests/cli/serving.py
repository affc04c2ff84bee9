"""A running `tessera serve`, and sound requests for each of its routes."""
import http.client
import json
import re
import subprocess
from contextlib import closing
from pathlib import Path

LOG = (Path(__file__).parent.parent / "cases/connexion/game.log").read_text()
HAND = "123m456p789s1122z"

# For each route, a request and the command that prints the same JSON from standard input.
REQUESTS = {
    "mahjong/shanten": ({"hand": HAND, "seen": "1z"}, f"{HAND} --seen 1z", ""),
    "mahjong/targets": ({"dora": "4m", "top": 3}, "--dora 4m --top 3", ""),
    "mahjong/score": ({"hand": HAND, "win": "1z", "riichi": True}, f"{HAND} --win 1z --riichi", ""),
    "mahjong/advise": ({"hand": HAND + "9m", "extra": 0}, f"{HAND}9m --extra 0", ""),
    "connexion/game": ({"log": LOG, "ply": 9}, "--ply 9", LOG),
    "connexion/move": ({"log": LOG, "ply": 9, "nodes": 50}, "--ply 9 --nodes 50", LOG),
    "connexion/analyze": ({"log": LOG, "ply": 9, "nodes": 50}, "--ply 9 --nodes 50", LOG),
    "connexion/review": ({"log": LOG, "to": 2, "nodes": 50}, "--to 2 --nodes 50", LOG),
}


class Server:
    def __init__(self, program):
        self.process = subprocess.Popen([program, "serve", "--port", "0"], text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())[1])

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=100)

    def request(self, method, path, body=None, **headers):
        with closing(self.connect()) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.body = response.read()
            return response

    def post(self, route, fields, **headers):
        """The status and the JSON reply. `fields` may be the body's bytes."""
        body = json.dumps(fields) if isinstance(fields, dict) else fields
        response = self.request("POST", f"/api/{route}", body, **headers)
        assert response.headers["Content-Type"] == "application/json"
        return response.status, json.loads(response.body)

    def stop(self):
        """A sanitizer's report shows here, as a status and on standard error."""
        self.process.terminate()
        _, errors = self.process.communicate(timeout=100)
        assert (self.process.returncode, errors) == (0, "")
