"""Reads a `statblock` fence as a unit: in our keys or those of Obsidian's Fantasy Statblocks."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from generator.engine.numbers import capitalised
from generator.language import say
from generator.names import name_key
from generator.problems import Place, Problems, SourceError
from generator.sources.importers.markdown.inline import Inline
from generator.sources.importers.markdown.syntax import Block
from generator.sources.importers.rpg_cards import SCORES, with_modifier
from generator.sources.importers.trees import keyed, part, parts, with_changes
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, items_of
from generator.sources.yaml_reader import read_yaml

Rewrite = Callable[[str, Place], str]

_OUR_KEYS = ("text", "flavour", "secret", "count", "symbol", "faction", "role")
_OUR_LISTS = ("gear", "keywords", "values", "profiles")
_KIND_OF_CREATURE = ("size", "type", "subtype", "alignment")
# These say how the plugin draws the block.
_SETTINGS = re.compile(r"layout|columns?.*|force-?columns|dice|render|export|bestiary|source|name")
_FROM_A_BESTIARY = ("monster", "creature", "extends")
_ABILITY_KEYS = ("name", "text", "secret")  # the last is kept so that it is refused
_LABELS = {"ac": "AC", "hp": "HP", "cr": "CR", "xp": "XP"}
_PLAIN_GROUPS = ("abilities", "traits", "feats", "features", "attacks")


def read_fences(page: Block, inline: Inline, problems: Problems) -> dict[int, Mapping]:
    """Gives the keys of each sound fence, by its line. Any other is left to print as typed."""
    fences: dict[int, Mapping] = {}
    names: Counter[str] = Counter()
    for block in page.walk():
        if block.type != "fence" or block.info.lower() != "statblock":
            continue
        place = Place(inline.path, block.start + 1)
        # One that prints as typed would give its secret away.
        report = problems.error if inline.is_ours or "secret" in block.text else problems.warn
        try:
            fence = part(read_yaml("\n" * (block.start + 1) + block.text, inline.path))
        except SourceError as error:
            fault = error.problems[0]
            report(place._replace(line=fault.line), f"in this stat block, {fault.message}")
            continue
        if base := next(filter(None, map(fence.text, _FROM_A_BESTIARY)), ""):
            inline.links.leave_out("the stats of creatures in a bestiary", base, place)
        if not (name := inline.plain(fence.text("name") or base, place)):
            report(place, "this stat block has no `name`; give it one")
            continue
        # A page may give one creature's stats twice, as for two games.
        names[name_key(name)] += 1
        name += f" ({count})" if (count := names[name_key(name)]) > 1 else ""
        fences[block.start] = with_changes(fence, dict.fromkeys(_FROM_A_BESTIARY) | {"name": name})
    return fences


def unit_of(fence: Mapping, has_game: bool, inline: Inline) -> Mapping:
    """With a game, the keys are its stats and are checked. Without one, any key is a value."""

    def rewrite(text: str, place: Place) -> str:
        return inline.rewritten(text, place, None)

    picture = inline.pictures.named_by(fence.get("picture") or fence.get("image"))
    groups = {key.text: found for key, _ in fence.entries if (found := _abilities(fence, key.text))}
    abilities = [
        with_changes(
            it,
            {
                "name": _name(it, group if len(groups) > 1 else "abilities", rewrite),
                "text": _text(it, rewrite, has_game),
                "desc": None,
            },
        )
        for group, found in groups.items()
        for it in found
    ]
    lines = (it for key in groups for it in items_of(fence.get(key)) if isinstance(it, Scalar))
    rest = with_changes(fence, dict.fromkeys([*groups, "image", "picture"]))
    if has_game:
        known = [*abilities, *(it for it in items_of(fence.get("abilities")) if _is_name(it))]
        known_abilities = Sequence(known, fence.place) if known else None
        return with_changes(rest, {"abilities": known_abilities, "picture": picture})
    words = (fence.text(key) for key in _KIND_OF_CREATURE)
    unit: dict[str, Any] = {
        "name": fence.get("name"),
        "flavour": rewrite(_kind_of_creature(*words), fence.place),
        "abilities": [keyed(it.place, {k: it.get(k) for k in _ABILITY_KEYS}) for it in abilities],
        "picture": picture,
    }
    values: dict[str, str] = {}
    for key, value in rest.entries:
        name = name_key(key.text)
        if name in _OUR_LISTS or (name in _OUR_KEYS and isinstance(value, Scalar)):
            unit[name] = value
        elif name == "stats" and len(scores := items_of(value)) == len(SCORES):
            rows = {unit["name"].text: [_score(_flat(it), fence.text("layout")) for it in scores]}
            unit["profiles"] = [
                {"title": say("Stats"), "stats": True, "columns": [*SCORES], "rows": rows}
            ]
        elif name in ("desc", "description"):
            unit["text"] = rewrite(_flat(value), value.place)
        elif not _SETTINGS.fullmatch(name) and name not in _KIND_OF_CREATURE:
            values[_label(key.text)] = rewrite(_flat(value), value.place)
    texts = (unit.get("text", ""), *lines)
    unit["text"] = "\n\n".join(
        filter(None, (it.text if isinstance(it, Scalar) else it for it in texts))
    )
    if "HP" in values and values.get("Hit dice"):
        values["HP"] += f" ({values.pop('Hit dice')})"
    if isinstance(own := unit.get("values"), Mapping):
        values |= {key.text: _flat(value) for key, value in own.entries}
    return keyed(fence.place, unit | {"values": keyed(fence.place, values) if values else None})


def _is_name(node: Node) -> bool:
    return isinstance(node, Scalar)


def _abilities(fence: Mapping, key: str) -> list[Mapping]:
    found = parts(fence, key)
    is_worded = any(it.entry("desc") or it.entry("text") for it in found)
    return found if is_worded or name_key(key) == "abilities" else []


def _name(ability: Mapping, group: str, rewrite: Rewrite) -> str:
    name = rewrite(ability.text("name"), ability.place).rstrip(".")
    kind = _label(group).removesuffix("s")
    return (
        (f"{name} ({kind.lower()})" if name_key(group) not in _PLAIN_GROUPS else name)
        if name
        else kind
    )


def _text(ability: Mapping, rewrite: Rewrite, has_game: bool) -> str | None:
    others = [it for it in ability.entries if name_key(it.key.text) not in (*_ABILITY_KEYS, "desc")]
    more = "" if has_game else _flat(Mapping(others, ability.place))
    text = f"{ability.text('text') or ability.text('desc')} {more}".strip()
    return rewrite(text, ability.place) or None


def _kind_of_creature(size: str, type_: str, subtype: str, alignment: str) -> str:
    kind = " ".join(filter(None, (size, type_, subtype and f"({subtype.strip('()')})")))
    return ", ".join(filter(None, (kind, alignment)))


def _score(score: str, layout: str) -> str:
    """The plugin's usual layout, for fifth edition, shows each score's modifier."""
    return score if len(score) > 2 or (layout and "5e" not in layout) else with_modifier(score)


def _label(key: str) -> str:
    words = say("Skills") if name_key(key) == "skillsaves" else key.replace("_", " ").strip()
    return _LABELS.get(name_key(key)) or capitalised(words)


def _flat(node: Node) -> str:
    """Writes `[{dexterity: 2}, swim]` as `Dexterity 2, swim`."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Mapping):
        return ", ".join(f"{_label(key.text)} {_flat(value)}" for key, value in node.entries)
    return ", ".join(filter(None, map(_flat, node.items)))
