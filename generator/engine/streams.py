"""Seeded streams of random numbers that no Python version changes.

Users rely on a seed giving the same rolls for ever. Neither the method here nor the labels that a
caller passes may change once released.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


class Seed(int):
    """The seed in force for one file. It notes what is rolled from it, whoever does the rolling."""

    stated: int  # the file's own seed, which a forced one beats
    purposes: set[str | int]  # the first label of each stream that chance was drawn from

    def __new__(cls, stated: int, forced: int | None = None) -> "Seed":
        seed = super().__new__(cls, stated if forced is None else forced)
        seed.stated, seed.purposes = stated, set()
        return seed


class Stream:
    """The random numbers for one purpose, made by SHA-256 of the seed, the labels and a counter."""

    def __init__(self, seed: int, *labels: str | int) -> None:
        self._seed = seed
        self._labels = labels
        self._key = "".join(f"{part}\x1f" for part in (seed, *labels)).encode()
        self._drawn = 0

    def branch(self, *labels: str | int) -> "Stream":
        """An independent stream, the same however much has been drawn from this one."""
        return Stream(self._seed, *self._labels, *labels)

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        if bound > 1 and isinstance(self._seed, Seed):
            self._seed.purposes.update(self._labels[:1])
        # 64 bits more than the bound needs make the remainder's bias too small to measure.
        digests = b""
        for _ in range((bound.bit_length() + 64) // 256 + 1):
            digests += sha256(b"%b%d" % (self._key, self._drawn)).digest()
            self._drawn += 1
        return int.from_bytes(digests, "big") % bound

    def die(self, sides: int) -> int:
        return self.below(sides) + 1

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted_index(self, weights: Sequence[int]) -> int:
        """Picks a position in `weights`, with a chance in proportion to its weight."""
        remaining = self.below(sum(weights))
        index = 0
        while remaining >= weights[index]:
            remaining -= weights[index]
            index += 1
        return index

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        remaining = list(items)
        return [remaining.pop(self.below(len(remaining))) for _ in items]
