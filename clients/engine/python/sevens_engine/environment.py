"""Sevens as a PettingZoo environment."""

import random
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._native import ACTIONS, Round
from ._rules import Rules

Observation = dict[str, NDArray[np.int8]]
# No count in an observation is higher, since a card is played in every circuit of the table.
HIGHEST_COUNT = 52


class Environment(AECEnv[str, Observation, int]):
    """An episode is one round, and each agent's only reward is its score at the end."""

    metadata = {  # noqa: RUF012 (PettingZoo declares it as an instance's attribute.)
        "name": "sevens_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int = 4, *, render_mode: str | None = None, **rules: Unpack[Rules]
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(
                f"invalid `render_mode`: expected `ansi` or `human`, not {render_mode!r}"
            )
        if others := sorted(rules.keys() - Rules.__optional_keys__):
            known = ", ".join(sorted(Rules.__optional_keys__))
            hint = "A seed goes to `reset`." if "seed" in others else f"The rules are {known}."
            raise TypeError(f"`{others[0]}` is not a rule. {hint}")
        self.render_mode = render_mode
        self.round = Round(players, **rules)
        """The round in play, with every hand showing."""
        self._rules, self._random = rules, random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        shape = self.round.observation().shape
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST_COUNT, shape, np.int8),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new round. A seed decides this deal and all that follow."""
        if seed is not None:
            self._random.seed(int(seed))
        self.agents = list(self.possible_agents)
        players, deal = len(self.agents), self._random.getrandbits(64)
        self.round = Round(
            players, seed=deal, dealer=self._random.randrange(players), **self._rules
        )
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        return {
            "observation": self.round.observation(seat),
            "action_mask": self.round.action_mask(seat),
        }

    def step(self, action: int | None) -> None:
        """Make the selected agent's move. An illegal one raises an error, and changes nothing."""
        if self.round.turn is None:
            self._was_dead_step(action)  # type: ignore[arg-type]
            return
        if action is None:
            raise ValueError("an action may be None only once the round is over")
        self.round.step(action)
        self._select_agent()
        if scores := self.round.scores:
            self.rewards = dict(zip(self.agents, scores, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Draw the table and every hand."""
        rows = [f"table: {' '.join(self.round.played)}"]
        for agent, hand in zip(self.possible_agents, self.round.hands, strict=True):
            rows.append(f"{agent}: {' '.join(hand)}")
        if self.render_mode != "human":
            return "\n".join(rows)
        print(*rows, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing, since the environment holds nothing open."""

    def _select_agent(self) -> None:
        if (seat := self.round.turn) is not None:
            self.agent_selection = self.possible_agents[seat]
