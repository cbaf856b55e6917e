"""What the environments share: PettingZoo's cycle, around a game's pure functions."""

import operator
import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, SupportsIndex

import msgspec
import numpy as np
from gymnasium.spaces import Box, Dict, Space
from pettingzoo import AECEnv

from dayjob._library.values import plain
from dayjob.core.errors import Conflict, Refusal
from dayjob.core.game import AnyGame, Result
from dayjob.core.match import dealt
from dayjob.core.reading import read
from dayjob.core.record import Entry
from dayjob.core.simulation import Reflexes
from dayjob.envs._layout import Layout, Mask, Vector
from dayjob.envs._spaces import QuickDiscrete

RENDER_MODES = ("ansi", "human", "svg")
VERSION = 0


class GameEnv(AECEnv[str, dict[str, Any], SupportsIndex | None], ABC):
    """A subclass turns views into observations, and actions into the game's moves."""

    usual_players: ClassVar[int]
    _seat: int | None
    """The selected agent's, until the game is over."""

    def __init__(
        self, game: AnyGame, options: Any, pack: Any, players: int, render_mode: str | None
    ) -> None:
        self._game, self._options, self._pack = game, options, pack
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game.id.replace('-', '_')}_v{VERSION}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._layout, self._action_count = self._prepare(players)
        self.action_spaces = {agent: QuickDiscrete(self._action_count) for agent in self._seats}
        mask = Box(0, 1, (self._action_count,), np.int8)
        space = Dict({"observation": self._layout.space(), "action_mask": mask})
        self.observation_spaces = dict.fromkeys(self._seats, space)
        self._deal(secrets.randbits(64))

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal what `dayjob simulate` deals for this seed. Without one, the last seed gives it."""
        self._deal(self._next_seed if seed is None else operator.index(seed))
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seats[agent]
        is_acting = seat == self._seat
        return {
            "observation": self._observation(seat, self._view if is_acting else self._look(seat)),
            "action_mask": self._mask.copy() if is_acting else self._empty_mask(),
        }

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise Conflict("not-now", "The episode is over; call reset().")
        if self._seat is None:
            self._was_dead_step(action)
            return
        number = self._number(action)
        if not self._mask[number]:
            what = f"Action {number} ({self.describe(number)})"
            raise Refusal("masked-action", f"{what} is outside {self.agent_selection}'s mask.")
        self._cumulative_rewards[self.agent_selection] = 0
        if (move := self._take(number)) is not None:
            self._match.enter(Entry(self._seat, move))
            self._carry_on()
        self._pay()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What the selected agent sees."""
        pictures = self._game.pictures
        if self.render_mode is None or pictures is None:
            raise Refusal("no-render-mode", "Give make() a render_mode: ansi, human or svg.")
        draw = pictures().svg if self.render_mode == "svg" else pictures().text
        picture = draw(self._pack, self._view_to_draw(self._seats[self.agent_selection]))
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def describe(self, action: SupportsIndex) -> str:
        """What an action would do for the selected agent, in English."""
        return self._describe(self._number(action))

    def actions_for(self, move: Any) -> list[int]:
        """The actions with which the selected agent makes a move, written as in a record."""
        move = read(plain(move), self._game.action_shape, "move")
        if self._seat is None:
            raise Conflict("not-now", "The game is over.")
        self._game.apply(self._match.state, self._seat, move)  # Only to refuse what is illegal.
        if (actions := self._spell(move)) is None:
            raise Refusal("not-now", "No actions lead to that move from here.")
        return actions

    def unpack(self, observation: Vector) -> dict[str, Vector]:
        """The named fields of an observation's vector, or of a batch of them."""
        return self._layout.unpack(observation)

    def record(self) -> dict[str, Any]:
        """The finished game, as the JSON value that `dayjob replay` reads."""
        if self._seat is not None:
            raise Conflict("not-over", "A record holds secrets, so it waits for the end.")
        return dict(plain(self._match.record()))

    @abstractmethod
    def _prepare(self, players: int) -> tuple[Layout, int]:
        """Returns the observation's layout, and the number of actions."""

    @abstractmethod
    def _ask(self, seat: int) -> Mask:
        """Begin this seat's move, and return its first mask."""

    @abstractmethod
    def _take(self, action: int) -> Any:
        """The move that this action completes, if any."""

    @abstractmethod
    def _spell(self, move: Any) -> list[int] | None: ...

    @abstractmethod
    def _describe(self, action: int) -> str: ...

    @abstractmethod
    def _observation(self, seat: int, view: Any) -> Vector: ...

    @abstractmethod
    def _scores(self, view: Any) -> Sequence[int]: ...

    def _formality(self, seat: int) -> Any:
        """The move that the environment makes for this seat, if it is only asked to be ready."""
        return None

    def _look(self, seat: int) -> Any:
        return self._game.view(self._match.state, seat)

    def _view_to_draw(self, seat: int) -> Any:
        return self._game.view(self._match.state, seat)

    def _empty_mask(self) -> Mask:
        return np.zeros(self._action_count, np.int8)

    def _number(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self._action_count:
            known = f"a whole number from 0 to {self._action_count - 1}"
            raise Refusal("no-such-action", f"An action is {known}, not {action!r}.")
        return number

    def _deal(self, seed: int) -> None:
        options, people = msgspec.to_builtins(self._options), [None] * len(self.possible_agents)
        self._match = dealt(self._game, options, self._pack, people, seed)
        self._next_seed = self._match.chance.number("next-game")
        self._reflexes = Reflexes(self._match.chance)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._paid: Sequence[int] = [0] * len(self.agents)
        self._carry_on()

    def _carry_on(self) -> None:
        """Select the next agent, or end. Seats get their turns as in `dayjob simulate`."""
        game, match = self._game, self._match
        while True:
            if awaited := game.awaited(match.state):
                seat = self._reflexes.quickest(awaited)
                if (move := self._formality(seat)) is None:
                    return self._select(seat)
                match.enter(Entry(seat, move))
            elif result := game.result(match.state):
                return self._end(result)
            else:
                match.carry_on()

    def _select(self, seat: int) -> None:
        self._seat = seat
        self.agent_selection = self.possible_agents[seat]
        self._view = self._look(seat)
        self._standing = self._scores(self._view)
        self._mask = self._ask(seat)

    def _end(self, result: Result) -> None:
        self._seat, self._standing = None, result.scores
        self.agent_selection = self.agents[0]
        for agent, seat in self._seats.items():
            self.terminations[agent] = True
            self.infos[agent] = {"score": result.scores[seat], "won": seat in result.winners}

    def _pay(self) -> None:
        if self._standing != self._paid:
            changes = map(operator.sub, self._standing, self._paid)
            self.rewards, self._paid = dict(zip(self.agents, changes, strict=True)), self._standing
            self._accumulate_rewards()
        elif any(self.rewards.values()):
            self.rewards = dict.fromkeys(self.agents, 0)
