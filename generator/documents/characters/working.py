"""How a character's numbers came about, in a few short sentences."""

from generator.rules.numbers import counted, listed
from generator.rules.rpg.characters.growing import Step
from generator.rules.rpg.characters.making import Character
from generator.rules.rpg.characters.rulebook import Rulebook
from generator.rules.rpg.creation import EXTRA, SCORES


def working(made: Character, method: str, book: Rulebook, keeps_change: bool) -> list[str]:
    """A dagger marks what our defaults decided."""
    lines = [_scores(made, method)]
    if made.wishes.hp is None:
        lines.append(f"HP {' + '.join(map(_hp, made.steps))}.")
    risen = [name for step in made.steps for name in step.risen]
    if risen:
        lines.append(f"Levels gave {_gains(risen)}.")
    if favours := [step.favour for step in made.steps if step.favour]:
        rerolls = favours.count("hp")
        boons = [_gains(favours), counted(rerolls, "more HP roll") if rerolls else ""]
        lines.append(f"Fortune gave {' and '.join(filter(None, boons))}†.")
    if keeps_change:
        lines.append(_purse(made, book))
    return lines


def _label(name: str) -> str:
    return name if name == EXTRA else name.upper()


def _scores(made: Character, method: str) -> str:
    start, wishes = made.start, made.wishes
    rolled = [name for name in start.rolls if name not in wishes.scores]
    if rolled == [EXTRA] and wishes.method.purse_less_mean is not None:
        return f"{method.capitalize()} method, scores as stated."
    rolls = ", ".join(f"{_label(name)} {start.rolls[name]}" for name in rolled)
    swap = f"; {listed(list(map(_label, start.swap)))} swapped†." if start.swap else "."
    return f"{method.capitalize()}, {wishes.method.scores}: {rolls}{swap}"


def _hp(step: Step) -> str:
    rolls = step.hp_rolls
    return f"{max(rolls)}" + (f" (best of {', '.join(map(str, rolls))})" if rolls[1:] else "")


def _gains(names: list[str]) -> str:
    return ", ".join(f"+{names.count(name)} {name.upper()}" for name in SCORES if name in names)


def _purse(made: Character, book: Rulebook) -> str:
    start, text = made.start, book.money.text
    outfit, base = start.outfit, made.wishes.method.purse_less_mean
    first = start.shillings * book.money.pennies_in_a_shilling
    line = f"Purse {text(first)}"
    if base is not None and start.shillings:
        line += f" ({base} − mean score {base - start.shillings})†"
    if outfit.purse != first:
        background = start.background
        is_changed = background.purse_times != 1 or background.extra_shillings
        line += f", {text(outfit.purse)} " + (f"as {background.name}" if is_changed else "by now")
    if outfit.bought:
        line += f", less {text(outfit.purse - outfit.pennies)} for gear"
    return line + ("†." if outfit.bought else ".")
