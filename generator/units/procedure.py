"""Words a game's recipe for someone who makes a character with real dice."""

from collections.abc import Callable

from generator.engine.tables import INLINE_ROLL, InlineRoll, LinkedText, Mention, NestedTable, Table
from generator.language import dice, joined, say
from generator.names import name_key
from generator.plain_data import Data
from generator.units.recipe import Recipe
from generator.units.sums import BEST_PREFIX, GEAR_PREFIX, Sum, tables_read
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
    """Gives the rest of the recipe in the same form. A new level's gains are also in `lines`."""

    def cued(text: LinkedText) -> str:
        return _cued(text, recipe, cue)

    parts, stats = recipe.parts, _labels(recipe)
    slots = (f"{label}: {_sum_text(total, recipe, cue)}" for label, total in recipe.slots.items())
    gains = [
        f"{stats[key]}: {_sum_text(total, recipe, cue)}"
        for key, total in recipe.gains.items()
        if key != LEVEL
    ]
    if abilities := ", ".join(cued(each.name.linked) for each in recipe.gained_abilities):
        gains.append(f"{say('Abilities')}: {abilities}")
    steps = [
        (say("Name"), cued(parts.name.linked) if parts.name else ""),
        *((label, cued(text.linked)) for label, text in parts.values.items()),
        (say("Gear"), ", ".join(cued(item.name.linked) for item in parts.gear or ())),
        (say("Slots"), "; ".join(slots)),
        (say("Abilities"), ", ".join(cued(each.name.linked) for each in parts.abilities or ())),
        *((it, "; ".join(cued(t.linked) for t in texts)) for it, texts in parts.writing.items()),
    ]
    found: list[Data] = [{"labels": [label], "text": text} for label, text in steps if text]
    level = {"labels": [say("Each new level adds")], "text": "; ".join(gains), "lines": gains}
    return [*found, level] if gains else found


def lookup_heading(table: Table, recipe: Recipe) -> str:
    """Names the stat by which the recipe finds a row of the table, if it is always the same one."""
    texts = [text.linked for text in recipe.parts.texts]
    texts += [linked for total in recipe.sums for linked in total.rolls.values()]
    reads = (read for text in texts for read in tables_read(text) if read.table is table)
    labels = _labels(recipe)
    found = {read.at.in_words(labels) for read in reads if read.at}
    return found.pop() if len(found) == 1 and found <= {*labels.values()} else ""


def _labels(recipe: Recipe) -> dict[str, str]:
    labels = {name_key(label): label for label in recipe.parts.values}
    return labels | {stat.key: stat.label for stat in recipe.game.stats}


def _cued(text: LinkedText, recipe: Recipe, cue: Cue) -> str:
    """Puts a text that only reads tables into words. Amid other words, a table keeps its cue.

    Players read these steps too, so a secret unit is only named.
    """
    rolls = [text.inline.get(name) for name in INLINE_ROLL.findall(text.text)]
    reads = [it for it in rolls if isinstance(it, NestedTable) and not it.times]
    if reads and len(reads) == len(rolls) and not INLINE_ROLL.sub("", text.text).strip():
        return joined(_read_in_words(read, recipe) for read in reads)
    return text.replaced(
        lambda it: it.name if isinstance(it, Mention) and it.is_secret else cue(it)
    )


def _read_in_words(read: NestedTable, recipe: Recipe) -> str:
    table = read.table.title
    column = "" if read.column is None else read.table.columns[read.column]
    if read.at:
        figure = dice(read.at.in_words(_labels(recipe)))
        if not column:
            return say("the entry for {figure} in **{table}**", figure=figure, table=table)
        return say(
            "the {column} for {figure} in **{table}**", column=column, figure=figure, table=table
        )
    if column and read.is_another:
        return say("the {column} from another roll on **{table}**", column=column, table=table)
    if column:
        return say("the {column} from your roll on **{table}**", column=column, table=table)
    if read.is_another:
        return say("another roll on **{table}**", table=table)
    return say("a roll on **{table}**", table=table)


def _sum_text(total: Sum, recipe: Recipe, cue: Cue) -> str:
    labels = _labels(recipe)
    words = {name: _name_in_words(name, labels) for name in total.names} | labels
    words |= {name: _cued(it, recipe, cue) for name, it in total.rolls.items()}
    words |= {
        name: f"({say('{roll} for each {stat}', roll=words[name], stat=words[it])})"
        for name, it in total.counts.items()
    }
    return total.formula.in_words(words)


def _name_in_words(name: str, labels: dict[str, str]) -> str:
    def after(prefix: str) -> str:
        key = name.removeprefix(prefix)
        return labels.get(key, key.replace("-", " "))

    if name.startswith(GEAR_PREFIX):
        return say("the gear’s {column}", column=after(GEAR_PREFIX))
    if name.startswith(BEST_PREFIX):
        return say("the gear’s best {column}", column=after(BEST_PREFIX))
    return after("")
