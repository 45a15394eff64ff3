"""Compares the engine's steps a second with those of OpenSpiel and RLCard.

Each step makes an observation and plays a random legal action, and dealing is timed too. The ways
take turns, and the clock is the process's own, so that other work on the machine counts for little.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Unpack

import numpy as np
import sevens_engine
from sevens_engine import Round, Rules, Tables

# Each plays a little, and returns how many steps it made.
Way = Callable[[], int]

# A way, its yardstick, and how many times as fast it must be.
TARGETS = [
    ("Round", "OpenSpiel crazy_eights", 2),
    ("Tables(4096)", "OpenSpiel crazy_eights", 30),
    ("PettingZoo environment", "RLCard uno", 1),
]


def open_spiel(*, count_chance: bool) -> Way:
    """Its deals and draws are actions of chance. Like our deals, they make no observation."""
    game = import_module("pyspiel").load_game("crazy_eights", {"players": 4})

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if is_choice := not state.is_chance_node():
                state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            steps += is_choice or count_chance
        return steps

    return play


def rlcard() -> Way:
    env = import_module("rlcard").make("uno", config={"seed": 1})

    def play() -> int:
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(random.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def one_round(players: int = 4, **rules: Unpack[Rules]) -> Way:
    def play() -> int:
        round, steps = Round(players, **rules), 0
        while actions := round.legal_actions():
            round.observation()
            round.step(random.choice(actions))
            steps += 1
        return steps

    return play


def many_rounds(count: int, players: int = 4, **rules: Unpack[Rules]) -> Way:
    tables, dice = Tables(count, players, seed=1, **rules), np.random.default_rng(1)

    def play() -> int:
        tables.observations()
        # Each table's legal actions are a run of `legal`, from which one is drawn.
        legal = np.flatnonzero(tables.action_masks().view(np.bool_))
        counts = np.bincount(legal // sevens_engine.ACTIONS)
        drawn = counts.cumsum() - 1 - (dice.random(count) * counts).astype(np.int64)
        tables.step(legal[drawn] % sevens_engine.ACTIONS)
        return count

    return play


def petting_zoo() -> Way:
    env = sevens_engine.env()

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, ended, _, _ = env.last()
            assert seen is not None
            env.step(None if ended else random.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += not ended
        return steps

    return play


def rate(way: Way, seconds: float) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += way()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="how many turns each way has")
    parser.add_argument("--seconds", type=float, default=0.25, help="how long a turn is")
    options = parser.parse_args()
    ways = {
        "OpenSpiel crazy_eights": open_spiel(count_chance=False),
        "The same, counting chance": open_spiel(count_chance=True),
        "RLCard uno": rlcard(),
        "Round": one_round(),
        "Round, Pai Qi for 8": one_round(8, variant="pai_qi"),
        **{f"Tables({count})": many_rounds(count) for count in (16, 256, 4096, 65536)},
        "Tables(4096), Pai Qi for 8": many_rounds(4096, 8, variant="pai_qi"),
        "PettingZoo environment": petting_zoo(),
    }
    rates: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(options.rounds):
        for name, way in ways.items():
            rates[name].append(rate(way, options.seconds))

    for name, each in rates.items():
        print(f"{name:28}{statistics.median(each):12,.0f} steps a second")
    missed = False
    for name, yardstick, target in TARGETS:
        ratios = [a / b for a, b in zip(rates[name], rates[yardstick], strict=True)]
        ratio, spread = statistics.median(ratios), f"{min(ratios):.1f} to {max(ratios):.1f}"
        print(f"{name}: {ratio:.1f}× {yardstick} ({spread}); the target is {target}×")
        missed |= ratio < target
    sys.exit(missed)


if __name__ == "__main__":
    main()
