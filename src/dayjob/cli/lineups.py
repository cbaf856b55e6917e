"""Who sits where in each game of a deal, and what each bot's scores come to."""

from msgspec import Struct, field

from dayjob.core.tally import Tally


class Lineup(Struct, frozen=True):
    bots: list[str]
    """By seat."""
    rotation: int
    """The seat of the bot that was named first."""
    is_versus: bool
    """The rival stands in for that bot."""

    @property
    def suffix(self) -> str:
        """Tells a deal's records apart."""
        return (f"-r{self.rotation}" if self.rotation else "") + "-versus" * self.is_versus


class SeatOutcome(Struct):
    bot: str | None
    role: str | None
    score: int
    won: bool


class Outcome(Struct, omit_defaults=True):
    seed: int
    rounds: int
    seats: list[SeatOutcome]
    rotation: int = 0
    versus: bool = False


class Comparison(Struct):
    bot: str
    versus: str
    deals: int
    difference: float
    """The bot's mean score less its rival's."""
    interval: tuple[float, float] | None


def lineups(bots: list[str], rotate: bool, rival: str | None) -> list[Lineup]:
    teams = [bots] if rival is None else [bots, [rival, *bots[1:]]]
    return [
        Lineup(team[-by:] + team[:-by], by, team is not bots)
        for team in teams
        for by in range(len(bots) if rotate else 1)
    ]


class Row(Struct):
    seat: int
    bot: str
    games: Tally = field(default_factory=Tally)
    deals: Tally = field(default_factory=Tally)
    """Of each deal's total. The games of one deal are not independent, but deals are."""

    def add_deal(self, played: list[SeatOutcome]) -> int:
        for seat in played:
            self.games.add(seat.score, seat.won)
        total = sum(seat.score for seat in played)
        self.deals.add(total, won=False)
        return total

    def mean_interval(self) -> tuple[float, float] | None:
        return _for_a_game(self.deals, self.games.games)


class Standings:
    """A row for each bot, and then one for the rival. The others' games against it have none."""

    def __init__(self, bots: list[str], rival: str | None) -> None:
        self._own = [Row(seat, bot) for seat, bot in enumerate(bots)]
        self._rival = None if rival is None else Row(0, rival)
        self.rows = [*self._own, self._rival] if self._rival else self._own
        self._differences = Tally()

    def add_deal(self, planned: list[Lineup], outcomes: list[Outcome]) -> None:
        def add(row: Row) -> int:
            played = [
                outcome.seats[(row.seat + lineup.rotation) % len(lineup.bots)]
                for lineup, outcome in zip(planned, outcomes, strict=True)
                if lineup.is_versus == (row is self._rival)
            ]
            return row.add_deal(played)

        totals = [add(row) for row in self.rows]
        if self._rival:
            self._differences.add(totals[0] - totals[-1], won=False)

    def comparison(self) -> Comparison:
        first, rival, deals = self.rows[0], self.rows[-1], self._differences
        games = first.games.games
        interval = _for_a_game(deals, games)
        return Comparison(first.bot, rival.bot, deals.games, deals.total / games, interval)


def _for_a_game(deals: Tally, games: int) -> tuple[float, float] | None:
    interval, each = deals.mean_interval(), games // deals.games
    return (interval[0] / each, interval[1] / each) if interval else None
