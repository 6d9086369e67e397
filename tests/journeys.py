"""Short ways to write a journey in a test."""

import pytest

FAIR = {"sky": "clear", "wind_force": "average", "wind_direction": "favourable"}

# Rations are packed by the forecast, which ignores pins. This climate is always fair.
STEADY = """
climate: steady
climates: [{id: steady, sky: blue, wind_force: even, wind_direction: behind}]
tables:
  - {id: blue, rows: [clear]}
  - {id: even, rows: [average]}
  - {id: behind, rows: [favourable]}
"""


def journey(*legs, top="", weather=None, pins=()):
    """Leg N stands on line 3 + N. `weather` changes a fair day, and is pinned throughout."""
    lines = ["kind: journey", "start: 2027-05-01", "legs:"]
    lines += [f"  - {{to: P{number}, {leg}}}" for number, leg in enumerate(legs, 1)]
    if weather is not None:
        fixed = ", ".join(f"{key}: {value}" for key, value in (FAIR | weather).items())
        pins = [f"days: 1-400, {fixed}", *pins]
    lines += ["pins:", *(f"  - {{{pin}}}" for pin in pins)] if pins else []
    return "\n".join([*lines, top])


def column(data, key):
    return [day[key] for day in data["days"]]


@pytest.fixture
def few_runs(monkeypatch):
    """For tests that do not look at the forecast's odds."""
    monkeypatch.setattr("generator.engine.trips._MOST_RUNS", 1)
