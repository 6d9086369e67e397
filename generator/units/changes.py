"""Lays a unit's changes over the known unit that it takes, and warns of what they lose."""

from generator.engine.numbers import listed
from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.nodes import Entry, Mapping, Node, Scalar, Sequence, items_of, overlaid
from generator.sources.scalars import SWITCHES
from generator.units.profiles import split_count
from generator.units.unit import Game


def changed_unit(base: Mapping, changes: Mapping, game: Game, keeps_type: bool) -> Mapping:
    """Upgrades add up, and any other list takes the place of the base's.

    With `keeps_type`, a renamed unit has its old name as its type.
    """
    dropped = ("count", "picture") if changes.text("symbol") else ("count",)
    kept = [_spelt_out(it, game) for it in base.entries if name_key(it.key.text) not in dropped]
    is_renamed = name_key(changes.text("name")) not in ("", name_key(base.text("name")))
    if keeps_type and is_renamed and not base.entry("type"):
        kept.append(Entry(Scalar("type", base.place), Scalar(base.text("name"), base.place)))
    earlier = _list_under("upgrades", base, game)
    entries = [
        Entry(key, Sequence(earlier + items_of(value), value.place))
        if earlier and name_key(key.text) == "upgrades"
        else _spelt_out(Entry(key, value), game)
        for key, value in changes.entries
    ]
    changed = overlaid(Mapping(kept, base.place), Mapping(entries, changes.place))
    assert isinstance(changed, Mapping)
    return changed


def _spelt_out(entry: Entry, game: Game) -> Entry:
    """Writes `experience: 3` in full, so that it keeps the base's boxes."""
    key, value = entry
    if name_key(key.text) != "experience" or _is_stat("experience", game):
        return entry
    if not isinstance(value, Scalar) or not value.text:
        return entry
    return Entry(key, Mapping([Entry(Scalar("earned", key.place), value)], value.place))


def check_changes(base: Mapping, changes: Mapping, game: Game, problems: Problems) -> None:
    """Warns if a change drops what the base had, or would alter its stated points."""
    name = quoted(base.text("name"))
    for key in () if changes.text("name") else ("abilities", "gear"):
        now = set(map(name_key, names_under(key, changes, game)))
        lost = [quoted(it) for it in names_under(key, base, game) if name_key(it) not in now]
        if now and lost:
            problems.warn(
                changes.place,
                f"`{key}` takes the place of all that {name} had, so it loses {listed(lost)}; "
                "to add to them use `upgrades`, and to replace them give the unit a `name`",
            )
    is_per_model = SWITCHES.get((changes.text("per-model") or base.text("per-model")).lower())
    is_resized = changes.text("models") not in ("", base.text("models") or "1")
    is_resized = is_resized and not (is_per_model or _is_stat("models", game))
    keys = ["abilities", *(() if _is_stat("gear", game) else ("gear",))]
    keys += game.formula.names if game.formula else ()
    is_changed = is_resized or any(map(changes.get, keys))
    if is_changed and base.text("points") and not changes.text("points"):
        advice = "add `points` to say what it costs now"
        if is_resized:
            advice += f", or give {name} `per_model: true` if that is the price of one model"
        message = f"this changes {name}, whose points stay at {base.text('points')}; {advice}"
        problems.warn(changes.place, message)


def names_under(key: str, unit: Mapping, game: Game) -> list[str]:
    """The names of a unit's abilities or gear as typed, without their counts."""
    items = _list_under(key, unit, game)
    names = [item.text("name") for item in items if isinstance(item, Mapping)]
    return [split_count(item.text)[0] for item in items if isinstance(item, Scalar)] + names


def _list_under(key: str, unit: Mapping, game: Game) -> list[Node]:
    return [] if _is_stat(key, game) else items_of(unit.get(key))


def _is_stat(key: str, game: Game) -> bool:
    return any(stat.key == key for stat in game.stats)
