"""Exact distributions, as a whole-number weight for each outcome."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from math import comb

Weights = Mapping[int, int]


def added(first: Weights, second: Weights) -> dict[int, int]:
    """The distribution of the sum of two independent results."""
    sums: dict[int, int] = defaultdict(int)
    for left, left_weight in first.items():
        for right, right_weight in second.items():
            sums[left + right] += left_weight * right_weight
    return dict(sorted(sums.items()))


def sum_of_dice(count: int, sides: int) -> dict[int, int]:
    ways = [1]
    for _ in range(count):
        # One more die makes each sum's weight the total of a window `sides` wide.
        running = [0] * (sides - 1) + list(accumulate(ways + [0] * (sides - 1), initial=0))
        ways = [running[index + sides] - running[index] for index in range(len(ways) + sides - 1)]
    return dict(enumerate(ways, start=count))


def sum_of_kept(count: int, sides: int, keep: int, highest: bool) -> dict[int, int]:
    """Deals the dice out face by face, best face first, so the first `keep` dealt are kept."""
    ways = {(0, 0): 1}  # keyed by the dice dealt so far and the sum of those kept
    for face in range(sides, 0, -1) if highest else range(1, sides + 1):
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (dealt, total), weight in ways.items():
            for showing in range(count - dealt + 1):
                kept = min(showing, max(keep - dealt, 0))
                following[dealt + showing, total + kept * face] += weight * comb(
                    count - dealt, showing
                )
        ways = following
    return {total: weight for (dealt, total), weight in sorted(ways.items()) if dealt == count}
