import copy
import json
import sys
import time
from types import SimpleNamespace

import pytest

from support import EXAMPLES, PATIENCE, Player, environment, run, stuck_at_once, succeed

# -I and -S leave it nothing but the standard library.
VERIFY = (sys.executable, "-I", "-S", EXAMPLES / "verify.py")


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"players": 3, "bots": 2, "rounds": 4, "entropy": "Pepper7", "visibility": "private"},
        {"players": 8, "bots": 7, "rules": {"opening": "left_of_dealer", "scoring": "cards"}},
        {"players": 5, "bots": 4, "rules": {"ace": "low", "opening": "7H", "scoring": "pips"}},
        {"rules": {"scoring": "pips"}, "target": 40},
        {"rules": {"scoring": "places"}, "target": 3},
        {"players": 7, "bots": 6, "rounds": 2, "rules": {"variant": "shichi_narabe"}},
        {"rounds": 4, "rules": {"variant": "shichi_narabe", "passes": 1, "wrap": "link"}},
        {"rounds": 4, "rules": {"variant": "shichi_narabe", "passes": 5, "wrap": "tunnel"}},
        {"players": 8, "bots": 7, "rules": {"variant": "shichi_narabe", "wrap": "tunnel"}},
        {"rules": {"variant": "pai_qi"}, "target": 60},
        {"players": 7, "bots": 6, "rounds": 6, "rules": {"variant": "pai_qi", "scoring": "cards"}},
        {"rounds": 3, "rules": {"variant": "pai_qi", "ace": "high", "opening": "left_of_dealer"}},
        {"deal": {"dealer": 0, "hands": [[r + s for r in "23456789TJQKA"] for s in "CDHS"]}},
    ],
)
def test_it_accepts_an_honest_game(player, settings):
    game = player.finished_game(**settings)
    printed = succeed(*VERIFY, game["id"], env=player.environment())
    assert printed.endswith("Verified.\n")
    assert printed.count("legal moves") == game["round"]
    assert all(commitment in printed for commitment in game["commitments"][: game["round"]])


@pytest.fixture(scope="module")
def record(server):
    player = Player(server.url)
    return player.get(f"/games/{player.finished_game(rounds=2, entropy='salt')['id']}/record")


def swap_cards(record):
    first, second, *_ = record["rounds"][1]["hands"]
    first[0], second[0] = second[0], first[0]


def move_the_dealer(record):
    record["rounds"][1]["dealer"] = record["rounds"][0]["dealer"]


TAMPERINGS = [
    (lambda r: r["rounds"][0].update(seed="0" * 64), "not the one committed to"),
    (lambda r: r["game"]["seats"][0].update(entropy="sugar"), "NOT VERIFIED: seat"),
    (swap_cards, "seat 0 has the wrong hand"),
    (move_the_dealer, "should have dealt"),
    (lambda r: r["moves"][0].update(card="7C"), "is illegal"),
    (lambda r: r["moves"][0].update(card=None), "is illegal"),
    (lambda r: r["moves"][0].update(discard="7D", face_down=True), "is illegal"),
    (lambda r: r["game"]["rules"].update(variant="rummy"), "does not know its rules"),
    (lambda r: r["moves"].pop(5), "is out of turn"),
    (lambda r: r["moves"].pop(), "stop before the end"),
    (lambda r: r["moves"].append(r["moves"][-1]), "comes after the end"),
    (lambda r: r["rounds"][0]["result"]["seats"][0].update(score=999), "the result is wrong"),
    (lambda r: r["game"]["seats"][0].update(score=999), "the totals are wrong"),
    (lambda r: r["game"].update(winners=[]), "the winners are wrong"),
    (lambda r: r["rounds"].pop(), "missing rounds"),
    (lambda r: r["game"].update(target=1), "round 2 comes after the end"),
    (lambda r: r.pop("moves"), "not a whole record"),
]


@pytest.mark.parametrize(("tamper", "complaint"), TAMPERINGS)
def test_it_rejects_a_tampered_record(record, tamper, complaint, tmp_path):
    forgery = copy.deepcopy(record)
    tamper(forgery)
    (tmp_path / "record.json").write_text(json.dumps(forgery))
    done = run(*VERIFY, tmp_path / "record.json")
    assert done.returncode == 1
    assert complaint in done.stderr
    assert "Verified." not in done.stdout


def test_it_accepts_the_same_record_untouched(record, tmp_path):
    (tmp_path / "record.json").write_text(json.dumps(record))
    assert succeed(*VERIFY, tmp_path / "record.json").endswith("Verified.\n")


@pytest.mark.parametrize("variant", ["standard", "shichi_narabe"])
def test_it_accepts_a_record_from_before_discards_and_wrapping(player, variant, tmp_path):
    old = record_of(player, rules={"variant": variant})
    del old["game"]["rules"]["passes"], old["game"]["rules"]["wrap"]
    for move in old["moves"]:
        del move["discard"], move["face_down"]
    done = verify_offline(tmp_path, old)
    assert done.returncode == 0, done.stderr


def record_of(player, **settings):
    return player.get(f"/games/{player.finished_game(**settings)['id']}/record")


@pytest.fixture(scope="module")
def pai_qi(server):
    return record_of(Player(server.url), **stuck_at_once())


def first_discard(record):
    return next(move for move in record["moves"] if move["face_down"])


def result(record):
    return record["rounds"][0]["result"]


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda r: first_discard(r).update(discard="KS"), "is illegal"),
        (lambda r: first_discard(r).update(discard=None, face_down=False), "is illegal"),
        (lambda r: first_discard(r).update(discard=None), "half a discard"),
        (lambda r: first_discard(r).update(face_down=False), "half a discard"),
        (lambda r: r["moves"][0].update(card=None, discard="KS", face_down=True), "is illegal"),
        (lambda r: r["moves"].pop(), "stop before the end"),
        (lambda r: result(r)["seats"][0]["cards_left"].pop(), "the result is wrong"),
        (lambda r: result(r)["seats"][0].update(place=5), "the places are wrong"),
        (lambda r: result(r).update(winner=(result(r)["winner"] + 1) % 4), " won."),
        (lambda r: r["game"]["rules"].update(variant="standard"), "is illegal"),
    ],
)
def test_it_rejects_tampered_discards(pai_qi, tamper, complaint, tmp_path):
    forgery = copy.deepcopy(pai_qi)
    tamper(forgery)
    done = verify_offline(tmp_path, forgery)
    assert done.returncode == 1
    assert complaint in done.stderr


def clubs_played(player, order, **rules):
    """The record of a game of Shichi Narabe in which seat 0 holds the clubs, and plays them so."""
    deal = {"dealer": 0, "hands": [[r + s for r in "23456789TJQKA"] for s in "CDHS"]}
    game = player.post("/games", bots=3, deal=deal, rules={"variant": "shichi_narabe"} | rules)
    path = f"/games/{game['id']}"
    for rank in order:
        player.post(f"{path}/moves", **{"pass": True} if rank == "-" else {"card": rank + "C"})
    player.call("PATCH", f"{path}/seat", {"autoplay": "all"})
    assert player.get(f"{path}?wait=60")["status"] == "finished"
    return player.get(f"{path}/record")


@pytest.mark.parametrize(
    ("order", "rules", "claimed"),
    [
        ("89TJQKA", {"wrap": "tunnel"}, {"wrap": "none"}),
        ("65432AK", {"wrap": "link"}, {"wrap": "none"}),
        ("89TJQKA6", {"wrap": "link"}, {"wrap": "tunnel"}),
        ("65432A8", {"wrap": "none"}, {"wrap": "tunnel"}),
        ("----", {"passes": 4}, {"passes": 3}),
    ],
)
def test_it_holds_a_record_to_its_own_wrap_and_passes(player, order, rules, claimed, tmp_path):
    record = clubs_played(player, order, **rules)
    assert verify_offline(tmp_path, record).returncode == 0
    record["game"]["rules"] |= claimed
    done = verify_offline(tmp_path, record)
    assert done.returncode == 1
    assert "is illegal" in done.stderr


def test_it_rejects_a_row_that_wraps_before_a_side_is_whole(player, tmp_path):
    record = clubs_played(player, "89TJQKA", wrap="link")
    king, ace = (move for move in record["moves"] if move["card"] in ("KC", "AC"))
    king["card"], ace["card"] = "AC", "KC"
    assert f"move {king['seq']} is illegal" in verify_offline(tmp_path, record).stderr


def test_it_passes_on_the_refusal_of_an_unfinished_game(player):
    game = player.post("/games", bots=3, visibility="public")
    done = run(*VERIFY, game["id"], env=environment(SEVENS_URL=player.url))
    assert done.returncode == 1
    assert "not_finished" in done.stderr


def once_revealed(player, path, stage):
    for _ in range(10 * PATIENCE):
        tournament = player.get(path)
        if (tournament["revealed"] or {}).get("stage") == stage:
            return tournament
        time.sleep(0.1)
    raise AssertionError(f"stage {stage} was never revealed")


@pytest.fixture(scope="module")
def cup(server):
    """A private tournament of two stages, as it stood after each, and the record of each game."""
    player = Player(server.url)
    made = player.post(
        "/tournaments", name="Cup", stages=2, rounds=2, advance="manual", visibility="private"
    )
    path, invite = f"/tournaments/{made['id']}", f"/tournament-invites/{made['invite_code']}"
    for entrant in (player, Player(server.url)):
        entrant.post(f"{invite}/join", autoplay="all", entropy="salt")
    after, records = {0: made}, {}
    for stage in (1, 2):
        player.post(f"{path}/advance")
        after[stage] = once_revealed(player, path, stage)
        [game] = player.get(f"{path}/games?stage={stage}")["items"]
        records[stage] = player.get(f"/games/{game['id']}/record")
    return SimpleNamespace(player=player, after=after, records=records)


def verify_offline(folder, *documents):
    files = [folder / f"{number}.json" for number in range(len(documents))]
    for file, document in zip(files, documents, strict=True):
        file.write_text(json.dumps(document))
    # A download would fail, since this is no URL.
    return run(*VERIFY, *files, env=environment(SEVENS_URL="nowhere"))


@pytest.mark.parametrize("stage", [1, 2])
def test_it_downloads_a_game_s_tournament_and_prints_its_first_commitment(cup, stage):
    printed = succeed(*VERIFY, cup.records[stage]["game"]["id"], env=cup.player.environment())
    assert printed.endswith(f"{cup.after[0]['commitment']}\nVerified.\n")


@pytest.mark.parametrize(("stage", "ended"), [(1, 1), (1, 2), (2, 2)])
def test_it_checks_a_game_against_a_saved_tournament(cup, stage, ended, tmp_path):
    done = verify_offline(tmp_path, cup.records[stage], cup.after[ended])
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Verified."), done.stderr


@pytest.mark.parametrize(
    ("saved", "gap"),
    [
        (lambda after: [], "the tournament is needed"),
        (lambda after: [after[0]], "until stage 2 has ended"),
        (lambda after: [after[1]], "until stage 2 has ended"),
        (lambda after: [after[2] | {"commitment": None, "revealed": None}], "has no commitment"),
    ],
)
def test_it_does_not_pass_a_tournament_s_game_that_it_cannot_check(cup, saved, gap, tmp_path):
    done = verify_offline(tmp_path, cup.records[2], *saved(cup.after))
    assert done.returncode == 2
    assert gap in done.stderr
    assert "Verified." not in done.stdout


def swap_users(record, _):
    first, second = (seat for seat in record["game"]["seats"] if seat["user"])
    first["user"], second["user"] = second["user"], first["user"]


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda r, t: t["revealed"].update(seed="0" * 64), "not the one that the tournament"),
        (lambda r, t: t.update(commitment="0" * 64), "not the one that the tournament"),
        (lambda r, t: t["revealed"].update(stage=10**12), "no such stage"),
        (lambda r, t: r["game"].update(stage=2), "does not come from the stage's"),
        (swap_users, "does not come from the stage's"),
        (lambda r, t: r["game"].update(preset=True), "no preset deals"),
        (lambda r, t: r["game"].update(tournament_id=None), "not of that tournament"),
    ],
)
def test_it_rejects_a_seed_that_the_tournament_did_not_commit_to(cup, tamper, complaint, tmp_path):
    forgeries = copy.deepcopy((cup.records[1], cup.after[2]))
    tamper(*forgeries)
    done = verify_offline(tmp_path, *forgeries)
    assert done.returncode == 1
    assert complaint in done.stderr


def test_it_rejects_a_fair_shuffle_of_a_seed_that_the_server_chose_later(cup, record, tmp_path):
    posing = record | {"game": record["game"] | {"tournament_id": cup.after[2]["id"], "stage": 1}}
    done = verify_offline(tmp_path, posing, cup.after[2])
    assert done.returncode == 1
    assert "the seed of round 1 does not come from the stage's" in done.stderr
