"""Words a game's recipe for someone who makes a character with real dice."""

from collections.abc import Callable

from generator.engine.tables import InlineRoll, LinkedText, Mention
from generator.language import say
from generator.plain_data import Data
from generator.units.recipe import Recipe
from generator.units.sums import BEST_PREFIX, GEAR_PREFIX, Sum
from generator.units.unit import LEVEL

Cue = Callable[[InlineRoll], str]  # writes what is to be rolled, as Markdown


def stat_steps(recipe: Recipe, cue: Cue) -> list[Data]:
    """Gives the `labels` of the stats that come about in one way, with that way as `text`."""
    steps: dict[str, list[str]] = {}
    for stat in recipe.game.stats:
        total = recipe.rolls.get(stat.key) or recipe.units.formulas.get(stat.key)
        if total and stat.key != LEVEL:
            steps.setdefault(_sum_text(total, recipe, cue), []).append(stat.label)
    return [{"labels": labels, "text": text} for text, labels in steps.items()]


def other_steps(recipe: Recipe, cue: Cue) -> list[Data]:
    """Gives the rest of the recipe in the same form."""

    def cued(text: LinkedText) -> str:
        return _cued(text, cue)

    parts, stats = recipe.parts, {stat.key: stat.label for stat in recipe.game.stats}
    slots = (f"{label}: {_sum_text(total, recipe, cue)}" for label, total in recipe.slots.items())
    gains = [
        f"{stats[key]}: {_sum_text(total, recipe, cue)}"
        for key, total in recipe.gains.items()
        if key != LEVEL
    ]
    gains += [cued(each.name.linked) for each in recipe.gained_abilities]
    steps = [
        (say("Name"), cued(parts.name.linked) if parts.name else ""),
        *((label, cued(text.linked)) for label, text in parts.values.items()),
        (say("Gear"), ", ".join(cued(item.name.linked) for item in parts.gear or ())),
        (say("Slots"), "; ".join(slots)),
        (say("Abilities"), ", ".join(cued(each.name.linked) for each in parts.abilities or ())),
        *((it, "; ".join(cued(t.linked) for t in texts)) for it, texts in parts.writing.items()),
        (say("Each new level adds"), "; ".join(gains)),
    ]
    return [{"labels": [label], "text": text} for label, text in steps if text]


def _cued(text: LinkedText, cue: Cue) -> str:
    """Players read these steps too, so a secret unit is only named."""
    return text.replaced(
        lambda it: it.name if isinstance(it, Mention) and it.is_secret else cue(it)
    )


def _sum_text(total: Sum, recipe: Recipe, cue: Cue) -> str:
    words = {name: _name_in_words(name) for name in total.names}
    words |= {stat.key: stat.label for stat in recipe.game.stats}
    words |= {name: _cued(it, cue) for name, it in total.rolls.items()}
    words |= {
        name: f"({say('{roll} for each {stat}', roll=words[name], stat=words[it])})"
        for name, it in total.counts.items()
    }
    return total.formula.in_words(words)


def _name_in_words(name: str) -> str:
    words = name.replace("-", " ")
    if name.startswith(GEAR_PREFIX):
        return say("the gear’s {column}", column=words[len(GEAR_PREFIX) :])
    if name.startswith(BEST_PREFIX):
        return say("the gear’s best {column}", column=words[len(BEST_PREFIX) :])
    return words
