"""Two units that trade attacks until one is down."""

from fractions import Fraction
from math import lcm


def duel(hit: Fraction, hit_back: Fraction, health: int, their_health: int) -> Fraction | None:
    """The first unit's chance to win, with a coin tossed for the first blow.

    None if neither can ever hit. Rounds in which both miss change nothing, so they are left out.
    """
    outcomes = (hit * hit_back, hit * (1 - hit_back), (1 - hit) * hit_back)
    scale = lcm(*(chance.denominator for chance in outcomes))
    both, ours, theirs = (int(chance * scale) for chance in outcomes)
    total = both + ours + theirs
    if not total:
        return None
    # wins[n] is twice the chance with n health left, times `total` to the power of both sides'
    # health. Whole numbers keep a long duel quick. When both would fall in one round, the coin
    # decides, which is the 1 that the first row starts with.
    wins: list[int] = [1] + [2 * total**left for left in range(1, health + 1)]
    for _ in range(their_health):
        weaker, wins = wins, [0]
        for left in range(1, health + 1):
            wins.append(both * total * weaker[left - 1] + ours * weaker[left] + theirs * wins[-1])
    return Fraction(wins[health], 2 * total ** (health + their_health))
