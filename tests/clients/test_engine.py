"""The engine for Python, with no server."""

import copy
import json
import pickle
import random
import sys
import threading
from contextlib import suppress
from itertools import product

import numpy as np
import pytest
import sevens_engine
from pettingzoo.test import api_test, seed_test
from sevens_engine import ACTIONS, PASS, IllegalActionError, Round, Tables, View, action_of, move_of

from support import BINARY, PATIENCE, succeed

CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
SETTINGS = [
    {},
    {"variant": "shichi_narabe"},
    {"variant": "pai_qi"},
    {"variant": "shichi_narabe", "wrap": "tunnel", "passes": 1, "players": 5},
    {"players": 3, "ace": "low", "opening": "left_of_dealer", "scoring": "places"},
    {"players": 8},
    {"variant": "shichi_narabe", "wrap": "link", "players": 8},
    {"variant": "pai_qi", "players": 3},
    {"variant": "pai_qi", "players": 8},
]
every_table = pytest.mark.parametrize(
    "settings", SETTINGS, ids=lambda it: "-".join(map(str, it.values())) or "standard"
)


def cards_in(bits):
    return {CARDS[index] for index in np.flatnonzero(bits)}


def random_actions(tables, dice):
    masks = tables.action_masks()
    return (masks * (1 + dice.random(masks.shape))).argmax(axis=1)


def positions(settings, seed):
    """One round, before each of its random moves."""
    round, dice = Round(seed=seed, **settings), random.Random(seed)
    while round.turn is not None:
        yield round
        round.step(dice.choice(round.legal_actions()))


# PettingZoo warns of any masked observation but those of its own games, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@every_table
def test_it_passes_pettingzoos_own_tests(settings):
    api_test(sevens_engine.env(**settings), num_cycles=300)
    seed_test(lambda: sevens_engine.env(**settings))


@every_table
def test_an_agents_rewards_add_up_to_its_score(settings):
    env, totals = sevens_engine.env(**settings), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, reward, ended, _, _ = env.last()
        totals[agent] = totals.get(agent, 0) + reward
        env.step(None if ended else seen["action_mask"].argmax())
    assert [totals[agent] for agent in env.possible_agents] == env.round.scores


def test_actions_are_numbered_as_documented():
    moves = [{"card": it} for it in CARDS] + [{"pass": True}] + [{"discard": it} for it in CARDS]
    assert [move_of(action) for action in range(ACTIONS)] == moves
    assert [action_of(move) for move in moves] == list(range(ACTIONS))
    assert moves[PASS] == {"pass": True}


@pytest.mark.parametrize("variant", ["standard", "pai_qi"])
def test_an_observation_is_laid_out_as_documented(variant):
    passed_on = [set() for _ in range(4)]
    for round in positions({"variant": variant}, seed=3):
        made = [[action for by, action in round.history if by == seat] for seat in range(4)]
        discards = [{CARDS[it - 53] for it in actions if it > PASS} for actions in made]
        playable = cards_in(round.observation()[156:208])
        for seat in range(4):
            clockwise = [(seat + step) % 4 for step in range(4)]
            sets = [set(round.hands[seat]), discards[seat], set(round.played), playable]
            for rival in clockwise[1:]:
                sets.append({CARDS[it] for it in made[rival] if it < PASS})
                sets.append(passed_on[rival] - set(round.played))
            counts = [
                [len(round.hands[it]), made[it].count(PASS), len(discards[it])] for it in clockwise
            ]
            seen = round.observation(seat)
            assert [cards_in(bits) for bits in seen[:-16].reshape(-1, 52)] == sets
            assert seen[-16:].reshape(4, 4)[:, :3].tolist() == counts
        assert cards_in(round.action_mask()[:52]) == playable & set(round.hands[round.turn])
        if round.legal_actions()[0] >= PASS:
            passed_on[round.turn] |= playable


@every_table
def test_nothing_that_a_seat_sees_depends_on_a_hidden_card(settings):
    different = 0
    for seed in range(3):
        for round in positions(settings, seed):
            for seat in {round.turn, 0}:
                for other in round.view(seat).sample(2, seed=seed):
                    different += other.hands != round.hands
                    assert np.array_equal(other.observation(seat), round.observation(seat))
                    assert np.array_equal(other.action_mask(seat), round.action_mask(seat))
    assert different > 100


@every_table
def test_nor_does_what_a_view_samples_or_advises(settings):
    def answers(view):
        samples = [(it.hands, it.history) for it in view.sample(3, seed=1)]
        return samples, view.bot_action(seed=1), view.options()

    for round in positions(settings, seed=4):
        if len(round.history) % 16 == 5:
            [other] = round.view().sample(1, seed=2)
            assert answers(other.view()) == answers(round.view())


@every_table
def test_tables_play_as_a_round_does(settings):
    """`Tables` hides its deals, so each is worked out from what its seats saw."""
    tables, dice = Tables(8, seed=1, **settings), np.random.default_rng(1)
    logs, finished = [[] for _ in range(8)], 0
    while finished < 24:
        seats, seen, masks = tables.seats, tables.observations(), tables.action_masks()
        actions = random_actions(tables, dice)
        scores, done = tables.step(actions)
        assert not scores[~done].any()
        for index, log in enumerate(logs):
            log.append((seats[index], seen[index], masks[index], actions[index]))
            if done[index]:
                assert replayed(log, settings).scores == scores[index].tolist()
                log.clear()
                finished += 1


def dealt(log, settings):
    """A deal that fits the log. It does not show the dealer, or who laid Shichi Narabe's sevens."""
    players, (first_seat, first, *_) = settings.get("players", 4), log[0]
    held = {seat: cards_in(seen[:52]) for seat, seen, *_ in reversed(log)}
    sevens = cards_in(first[104:156])
    for dealer, *holders in product(range(players), repeat=1 + len(sevens)):
        hands = [set(held[seat]) for seat in range(players)]
        for seven, holder in zip(sevens, holders, strict=True):
            hands[holder].add(seven)
        with suppress(ValueError):  # The hands' sizes rule most of these out.
            if (round := Round(hands=hands, dealer=dealer, **settings)).turn == first_seat:
                return round
    pytest.fail("no deal fits")


def replayed(log, settings):
    round = dealt(log, settings)
    for seat, seen, mask, action in log:
        assert round.turn == seat
        assert np.array_equal(round.observation(), seen)
        assert np.array_equal(round.action_mask(), mask)
        round.step(action)
    return round


@pytest.mark.parametrize("against", [None, "easy"])
def test_a_seed_decides_all_that_tables_do(against):
    def play(seed):
        tables, seen = Tables(16, seed=seed, against=against), []
        for _ in range(150):
            scores, _ = tables.step(tables.bot_actions("easy"))
            seen.append(tables.observations().tobytes() + scores.tobytes())
        return seen

    assert play(1) == play(1) != play(2)
    assert play(None) != play(None)


@every_table
def test_against_a_bot_you_keep_one_seat_for_a_round_and_good_play_pays(settings):
    def mean_score(bot):
        tables, own, used = Tables(256, seed=1, against="easy", **settings), [], set()
        while len(own) < 3000:
            seats = tables.seats
            scores, done = tables.step(tables.bot_actions(bot))
            assert np.array_equal(tables.seats[~done], seats[~done])
            own.extend(scores[done, seats[done]])
            used.update(seats)
        assert len(used) == settings.get("players", 4)
        return np.mean(own)

    assert mean_score("normal") > mean_score("easy")


@pytest.mark.parametrize("action", [0, PASS, PASS + 1, ACTIONS, -1])
def test_an_illegal_action_says_why_and_changes_nothing(action):
    why = rf"action {action} is illegal\. .+ legal actions are \[18\]|no action {action}: .+ 104"
    round, env = Round(seed=1), sevens_engine.env()
    env.reset(seed=1)
    before = round.hands, env.round.hands, env.agent_selection
    for step in (round.step, env.step):
        with pytest.raises(IllegalActionError, match=why):
            step(action)
    assert (round.hands, env.round.hands, env.agent_selection) == before
    assert round.history == env.round.history == []

    tables, untouched = Tables(3, seed=1), Tables(3, seed=1)
    with pytest.raises(IllegalActionError, match=f"at table 2, .*({why})"):
        tables.step([18, 18, action])
    for _ in range(100):
        assert np.array_equal(tables.observations(), untouched.observations())
        for it in (tables, untouched):
            it.step(it.bot_actions("easy"))


@pytest.mark.parametrize(
    "rules", [{"variant": "pai_qi"}, {"variant": "shichi_narabe", "passes": 1}]
)
def test_a_pickled_environment_plays_on_as_the_original_does(rules):
    env = sevens_engine.env(5, **rules)
    env.reset(seed=1)
    for _ in range(20):
        env.step(env.round.legal_actions()[-1])
    twin = pickle.loads(pickle.dumps(env))
    assert np.array_equal(twin.round.observation(), env.round.observation())
    assert (twin.round.play_out(), twin.round.history) == (env.round.play_out(), env.round.history)


def finished():
    round = Round(seed=1)
    round.play_out()
    return round


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Round(2), "`players`: expected 3 to 8"),
        (lambda: Round(dealer=4), "`dealer`: expected a seat from 0 to 3"),
        (lambda: Round(variant="poker"), "`variant`.*pai_qi.*poker"),
        (lambda: Round(wrap="link"), "`wrap`"),
        (lambda: Round(variant="shichi_narabe", passes=9), "`passes`: expected 1 to 5"),
        (lambda: Round(varient="pai_qi"), "`varient` is not a rule"),
        (lambda: Round(hands=[["7D"], ["7D"], ["7D"]]), "`hands`"),
        (lambda: Round(hands=[["1X"]]), "`hands`.*1X"),
        (lambda: Round(3, hands=Round().hands), "`hands`.*`players`"),
        (lambda: Round().observation(4), "`seat`"),
        (lambda: Round().play_out("clever"), "`bot`.*clever"),
        (lambda: Round().view().sample(-1), "`count`"),
        (lambda: Round.from_record({}), "`rounds` is missing"),
        (lambda: Round.from_record({"rounds": [{}]}, round=2), "`round`.*1 to 1"),
        (lambda: finished().step(PASS), "illegal.*over"),
        (lambda: finished().observation(), "over, so name a `seat`"),
        (lambda: finished().view(1).bot_action(), "not seat 1's turn"),
        (lambda: View.from_game({}), "`moves`.*`history`"),
        (lambda: View.from_game({}, []), "`game`.*you have a seat"),
        (lambda: Tables(0), "`count`"),
        (lambda: Tables(1, against="clever"), "`against`.*clever"),
        (lambda: Tables(2).step([18]), "`actions`: expected a whole number for each of the 2"),
        (lambda: Tables(1).step(np.array([18.5])), "`actions`: expected a whole number"),
        (lambda: Round(hands=[]), "`hands`: expected 3 to 8"),
        (lambda: Round(variant="shichi_narabe", passes="2"), "`passes`"),
        (lambda: finished().view(0).sample(1), "over"),
        (lambda: View.from_game({}, {"items": [], "next_cursor": None}), "`moves`.*`items`"),
        (lambda: action_of({"card": "7H", "pass": True}), "one of `card`"),
        (lambda: sevens_engine.env(seed=1), "`seed` is not a rule"),
        (lambda: action_of({"card": "7H", "discard": "2C"}), "one of `card`"),
        (lambda: sevens_engine.env(render_mode="film"), "`render_mode`"),
        (lambda: sevens_engine.env().step(None), "None only once the round is over"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        mistake()


@pytest.mark.parametrize("duplicate", [Round.copy, copy.copy, copy.deepcopy])
def test_a_copy_and_a_view_stay_as_they_were(duplicate):
    round = Round(seed=1)
    other, view = duplicate(round), round.view()
    round.play_out()
    assert other.history == []
    assert np.array_equal(view.observation(), other.observation())


@pytest.mark.parametrize(
    "name",
    [
        "Tables",
        "observations",
        "action_masks",
        "bot_actions",
        "step",
        "sample",
        "play_out",
        "options",
        "bot_action",
    ],
)
def test_other_threads_run_during_long_calls(name):
    """With forced switches off, the other thread can run only if a call lets go of the GIL."""
    tables, round = (
        Tables(2000, seed=1),
        Round(seed=1, opening="left_of_dealer", variant="shichi_narabe"),
    )
    view, illegal = round.view(), np.append(tables.bot_actions()[:-1], -1)
    view.observation()

    def step():
        with pytest.raises(IllegalActionError):
            tables.step(illegal)

    call = {
        "Tables": lambda: Tables(2000, seed=1),
        "step": step,
        "sample": lambda: view.sample(200, seed=1),
        "play_out": lambda: round.copy().play_out(seed=1),
        "options": view.options,
        "bot_action": lambda: view.bot_action("expert", seed=1),
    }.get(name) or getattr(tables, name)
    call()  # A first call may let go for reasons of its own, such as an import.
    gate, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(gate.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(PATIENCE * 10)
    try:
        other.start()
        gate.set()
        for _ in range(50_000):
            call()
            if ran:
                break
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize("variant", ["standard", "shichi_narabe", "pai_qi"])
def test_it_reads_what_the_arena_sends_and_saves(variant, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import json, sys\n"
        "from sevens_engine import View, move_of\n"
        "for game in map(json.loads, sys.stdin):\n"
        "    if not game['finished_at']:\n"
        "        view = View.from_game(game)\n"
        "        print(json.dumps(move_of(view.bot_action('tips', seed=1))), flush=True)\n"
    )
    flags = f"--variant {variant} --deals 5 --results --save saved.jsonl".split()
    succeed(BINARY, "arena", "--bot", f"'{sys.executable}' bot.py", *flags, cwd=tmp_path)
    records = [json.loads(line) for line in (tmp_path / "saved.jsonl").read_text().splitlines()]
    assert len(records) == 20
    for record in records:
        assert Round.from_record(record).scores == [it["score"] for it in record["game"]["seats"]]


def test_its_stubs_match_the_module(tmp_path):
    succeed(sys.executable, "-m", "mypy.stubtest", "sevens_engine._native", cwd=tmp_path)
