import pytest


@pytest.fixture
def log(cases):
    return cases / "connexion" / "game.log"


@pytest.fixture
def game(tessera):
    return lambda *words, **how: tessera.json("connexion", "game", *words, **how)[0]


def first_legal_moves(game, count, *words, **how):
    moves = ""
    for _ in range(count):
        move = game(*words, "--moves", moves, **how)["legal"][0]
        moves += f"{move['cell']} {move['tile']}, "
    return game(*words, "--moves", moves, **how)


def test_a_whole_log(game, log):
    end = game(log)
    assert end["scores"] == {"first": 192, "second": 218} == end["turns"][-1]["scores"]
    assert (end["result"], end["mover"], end["legal"], len(end["board"])) == ("0-1", None, [], 64)
    assert end["names"] == {"first": "./bot-a", "second": "./bot-b"}
    assert end["log"].splitlines() == [
        line for line in log.read_text().splitlines() if not line.startswith("#")]
    for seat, score in end["scores"].items():
        assert sum(group["points"] for group in end["groups"][seat]) == score
        assert sum(turn["gains"][seat] for turn in end["turns"]) == score


def test_each_legal_move_gains_what_the_scorer_says(tessera, game, log):
    state = game(log, "--ply", 41)
    assert len(state["legal"]) == 23 * len(set(state["hands"]["second"]))
    assert [len(bag) for bag in state["bags"].values()] == [6, 7]
    board = "".join(f"{cell} {tile}\n" for cell, tile in state["board"].items())
    boards = "".join(f"42\n{board}{move['cell']} {move['tile']}\n" for move in state["legal"])
    scores = tessera.json("connexion", "score", stdin=f"{len(state['legal'])}\n{boards}")
    for seat, before in state["scores"].items():
        assert [move["gains"][seat] for move in state["legal"]] == [
            after[seat] - before for after in scores]


def test_another_line_draws_as_the_log_did(game, log):
    line = first_legal_moves(game, 4, log, "--ply", 10, "--seed", 9)["turns"]
    real = game(log)["turns"][:14]
    assert line[:10] == real[:10] and line[10:] != real[10:]
    assert [turn["drawn"] for turn in line] == [turn["drawn"] for turn in real]


def test_past_the_log_the_seed_decides(game, log):
    start = game(log, "--ply", 10)["log"]
    lines = [first_legal_moves(game, 4, "-", "--seed", seed, stdin=start) for seed in (1, 1, 2)]
    assert lines[0] == lines[1] and lines[0]["bags"] != lines[2]["bags"]


def test_a_seed_deals_as_the_referee_does(tessera, game):
    bot = f"{tessera.path} connexion bot --level random"
    played = tessera.text("connexion", "referee", "--seed", 7, "-s", "-a", bot, "-b", bot,
                          "--startup", 20000, "--clock", 60000)
    turns = game(stdin=played)["turns"]
    replayed = game("--seed", 7, "--moves", " ".join(t["cell"] + t["tile"] for t in turns))
    assert replayed["turns"] == [{**turn, "ms": 0} for turn in turns] and len(turns) == 64


def test_a_forfeit_stands_only_at_the_logs_end(game):
    log = game("--seed", 7, "--moves", "c5- B4")["log"] + "ABORT SECOND NO TILE\n"
    assert game(stdin=log)["forfeit"] == {"seat": "second", "reason": "NO TILE"}
    assert game(stdin=log)["result"] == "1-0"
    for words in (("--ply", 0), ("--moves", "a1+ Y2")):
        state = game(*words, stdin=log)
        assert (state["forfeit"], state["result"]) == (None, "*")


def test_names_stay_text_in_the_log(game):
    name = '"]\nINIT \u00e9'
    state = game("--seed", 7, "--first", name)
    assert state["names"] == {"first": '"]?INIT \u00e9', "second": None}
    assert game(stdin=state["log"]) == state


def test_errors(tessera, log):
    def error(*words, **how):
        return tessera.error("connexion", "game", *words, **how)
    assert "moves:1:9: c5- is not empty" in error("--seed", 7, "--moves", "c5- B4, c5- Y2")
    assert "does not hold R4" in error("--seed", 7, "--moves", "c5- R4")
    assert "the game is over" in error(log, "--moves", "c5- R4")
    assert "--first" in error("--seed", 7, "--first", "x" * 201, status=2)
