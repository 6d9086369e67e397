"""A small game of squads, which several tests field armies in."""

GAME = """
kind: game
title: Dust War
limit: 900
currency: scrip
stats:
  - {key: skill, label: Sk}
  - {key: wounds, label: W, track: true, default: 1}
profiles:
  - title: Weapons
    columns: [Range, Attacks, Special]
    rows:
      Carbine: [18", 1]
      Sabre: {Attacks: 2}
      Long Gun: [30", 1, "Pierce(2), Slow, Loud"]
      Cannon (shot): [48", 1, Pierce(3)]
      Cannon (shell): [24", 6]
abilities:
  - {name: Pierce(X), text: Take X from the save.}
  - {name: Slow, text: Cannot fire after moving.}
  - {name: First Aid, cost: 10, text: One fallen model gets up.}
  - {name: Grit, text: Never runs.}
upgrades:
  - {name: Marksman, cost: 15, gear: [Long Gun], replaces: [Carbine]}
  - {name: Recruit, cost: 16, models: 1, gear: [Carbine]}
  - {name: Veterans, cost: 20, stats: {skill: 2+}, keywords: [Old], abilities: [Grit]}
units:
  - {name: Marshal, role: Leaders, points: 70, skill: 3+, wounds: 3, gear: Sabre, abilities: Grit}
  - {name: Posse, role: Troops, models: 5, points: 90, skill: 4+, gear: [5× Carbine]}
"""


def army(*units, **keys):
    """A roster's text. Its first unit is on line 4."""
    lines = ["kind: roster", "use: [dust-war.yaml]", "units:", *(f"  - {it}" for it in units)]
    return "\n".join(lines + [f"{key}: {value}" for key, value in keys.items()]) + "\n"


def rows(unit, title="Weapons"):
    """The rows of a unit's table, each as its count, its name and its cells."""
    (table,) = (profile for profile in unit["profiles"] if profile["title"] == title)
    return [(row["count"], row["name"], *row["cells"]) for row in table["rows"]]


def names(items):
    return [item["name"] for item in items]
