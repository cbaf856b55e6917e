"""The environment of Dilbert. An agent sees what a spectator does, and its own hand."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from dayjob.dilbert.rules.actions import Action
from dayjob.dilbert.rules.view import DilbertView, Spectator, pending_of
from dayjob.envs._dilbert.actions import PASS, Actions
from dayjob.envs._dilbert.observation import Observer
from dayjob.envs._env import GameEnv
from dayjob.envs._layout import Layout, Mask, Vector


class DilbertEnv(GameEnv):
    usual_players = 4
    _view: DilbertView
    _is_same_pause = False

    def _prepare(self, players: int) -> tuple[Layout, int]:
        self._actions = Actions(self._pack, players)
        self._observer = Observer(self._pack, players)
        self._spectator = Spectator()
        self._only_passing = np.zeros(self._actions.count, np.int8)
        self._only_passing[PASS] = 1
        return self._observer.layout, self._actions.count

    def _look(self, seat: int) -> DilbertView:
        if self._is_same_pause:
            return replace(self._view, pending=pending_of(self._match.state))
        return self._spectator.view(self._match.state)

    def _ask(self, seat: int) -> Mask:
        prompt = self._game.prompt(self._match.state, seat)
        assert prompt is not None
        self._is_same_pause = False
        self._moves = self._actions.numbered(prompt.actions, seat)
        if len(self._moves) == 1 and PASS in self._moves:
            return self._only_passing
        mask = self._empty_mask()
        out = mask.data
        for action in self._moves:
            out[action] = 1
        return mask

    def _take(self, action: int) -> Action:
        # Most steps are passes that leave others still to answer, and change nothing else.
        if action == PASS and (pending := self._view.pending) and pending.about:
            self._is_same_pause = len(pending.seats) > 1
        return self._moves[action]

    def _spell(self, move: Action) -> list[int] | None:
        actions = self._actions.numbered([move], self._seat or 0)
        return list(actions) if actions and actions.keys() <= self._moves.keys() else None

    def _describe(self, action: int) -> str:
        return self._actions.describe(action, self._seats[self.agent_selection])

    def _observation(self, seat: int, view: DilbertView) -> Vector:
        return self._observer.of_view(view, seat, self._match.state.employees[seat].hand)

    def _scores(self, view: DilbertView) -> Sequence[int]:
        if self._is_same_pause:
            return self._standing
        return [employee.score for employee in view.employees[: len(self.possible_agents)]]
