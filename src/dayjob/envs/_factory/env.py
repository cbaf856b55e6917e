"""The environment of both factory games."""

from typing import cast

from msgspec.structs import replace

from dayjob.envs._env import GameEnv
from dayjob.envs._factory.actions import ABANDON, FIRST_GRAB, HAND_IN, PASS, PLAIN, Actions
from dayjob.envs._factory.board import Board
from dayjob.envs._factory.draft import Draft
from dayjob.envs._factory.observation import Observer
from dayjob.envs._layout import Layout, Mask, Vector
from dayjob.factory.box.components import GameId
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.rules.actions import Abandon, Action, Build, Grab, Pass, Ready
from dayjob.factory.rules.view import View


class FactoryEnv(GameEnv):
    usual_players = 2
    _view: View
    _draft: Draft | None = None

    def _prepare(self, players: int) -> tuple[Layout, int]:
        edition = EDITIONS[cast(GameId, self._game.id)][self._options.edition]
        shared = self._options.floor and self._options.floor_for("")
        self._actions = Actions(edition, Board(edition.components, shared))
        self._observer = Observer(edition, self._actions, players)
        return self._observer.layout, self._actions.count

    def _formality(self, seat: int) -> Ready | None:
        prompt = self._game.prompt(self._match.state, seat)
        return Ready() if prompt and prompt.kind == "ready" else None

    def _ask(self, seat: int) -> Mask:
        self._vector = self._observer.of_view(self._view)
        position = self._view.position
        self._draft = Draft(self._actions, position) if position else None
        if self._draft:
            return self._draft.mask()
        mask, prompt = self._empty_mask(), self._game.prompt(self._match.state, seat)
        assert prompt is not None
        for move in prompt.actions:
            mask[self._spell(move)] = 1
        return mask

    def _take(self, action: int) -> Action | None:
        draft = self._draft
        if draft is None:
            return Pass() if action == PASS else Grab(self._view.offer[action - FIRST_GRAB] or 0)
        if action < PLAIN:
            return Build(tuple(draft.pieces)) if action == HAND_IN else Abandon()
        self._observer.follow(self._vector, draft, draft.edit(action))
        self._mask = draft.mask()
        return None

    def _spell(self, move: Action) -> list[int] | None:
        match move:
            case Build(pieces=pieces) if self._draft:
                return self._draft.actions_to(pieces)
            case Grab(machine=machine):
                return [FIRST_GRAB + self._view.offer.index(machine)]
            case Abandon():
                return [ABANDON]
            case Pass():
                return [PASS]
        return None

    def _describe(self, action: int) -> str:
        return self._actions.describe(action)

    def _observation(self, seat: int, view: View) -> Vector:
        return self._vector.copy() if seat == self._seat else self._observer.of_view(view)

    def _scores(self, view: View) -> list[int]:
        return [player.money + player.bonus for player in view.players]

    def _view_to_draw(self, seat: int) -> View:
        view: View = super()._view_to_draw(seat)
        if seat != self._seat or self._draft is None:
            return view
        players = list(view.players)
        players[seat] = replace(players[seat], pieces=tuple(self._draft.pieces))
        return replace(view, players=tuple(players))
