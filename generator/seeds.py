"""The one place where chance comes from outside a source."""

import secrets


def fresh_seed() -> int:
    """Six digits: easy to copy from a footer."""
    return 100_000 + secrets.randbelow(900_000)
