"""The environment of Dilbert."""

from dayjob.dilbert.actions import Action
from dayjob.dilbert.view import DilbertView, Spectator
from dayjob.envs._dilbert.actions import Actions
from dayjob.envs._dilbert.observation import Observer
from dayjob.envs._env import GameEnv
from dayjob.envs._layout import Layout, Mask, Vector


class DilbertEnv(GameEnv):
    usual_players = 4

    def _prepare(self, players: int) -> tuple[Layout, int]:
        self._actions = Actions(self._pack, players)
        self._observer = Observer(self._pack, players)
        self._spectator = Spectator()
        return self._observer.layout, self._actions.count

    def _look(self, seat: int) -> DilbertView:
        return self._spectator.view(self._match.state)

    def _ask(self, seat: int) -> Mask:
        prompt = self._game.prompt(self._match.state, seat)
        assert prompt is not None
        self._moves: dict[int, Action] = self._actions.numbered(prompt.actions, seat)
        mask = self._empty_mask()
        out = mask.data
        for action in self._moves:
            out[action] = 1
        return mask

    def _take(self, action: int) -> Action:
        return self._moves[action]

    def _spell(self, move: Action) -> list[int] | None:
        actions = self._actions.numbered([move], self._seat or 0)
        return list(actions) if actions and actions.keys() <= self._moves.keys() else None

    def _describe(self, action: int) -> str:
        return self._actions.describe(action, self._seats[self.agent_selection])

    def _observation(self, seat: int, view: DilbertView) -> Vector:
        return self._observer.of_view(view, seat, self._match.state.employees[seat].hand)

    def _scores(self, view: DilbertView) -> list[int]:
        return [employee.score for employee in view.employees[: len(self.possible_agents)]]
