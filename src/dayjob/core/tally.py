"""One seat's results over many games, in constant memory."""

from math import sqrt

from msgspec import Struct

Z_95 = 1.959964


class Tally(Struct):
    games: int = 0
    wins: int = 0
    total: int = 0
    squares: int = 0
    lowest: int = 0
    highest: int = 0

    def add(self, score: int, won: bool) -> None:
        self.lowest = min(self.lowest, score) if self.games else score
        self.highest = max(self.highest, score) if self.games else score
        self.games += 1
        self.wins += won
        self.total += score
        self.squares += score * score

    @property
    def mean(self) -> float:
        return self.total / self.games

    def mean_interval(self) -> tuple[float, float] | None:
        """Student's 95% interval. One game gives none."""
        n = self.games
        if n < 2:
            return None
        margin = _t_95(n - 1) * sqrt((n * self.squares - self.total**2) / (n * n * (n - 1)))
        return self.mean - margin, self.mean + margin

    def win_interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games won."""
        n, z2 = self.games, Z_95**2
        middle = (self.wins + z2 / 2) / (n + z2)
        margin = Z_95 * sqrt(self.wins * (n - self.wins) / n + z2 / 4) / (n + z2)
        return max(0, middle - margin), min(1, middle + margin)


def _t_95(freedom: int) -> float:
    """From 3 on, the Cornish-Fisher series is within 0.005."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    terms = (Z_95, 2.3723, 2.8225, 2.5558, 1.5895)
    return sum(term / pow(float(freedom), power) for power, term in enumerate(terms))
