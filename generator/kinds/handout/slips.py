"""Warnings of what a handout prints otherwise than its author likely meant."""

import re
from collections.abc import Iterator

from generator.kinds.handout.headings import Targets
from generator.kinds.handout.model import Handout
from generator.kinds.handout.players import public_targets
from generator.kinds.kind import Context
from generator.names import name_key, nearest, quoted
from generator.picture_options import POSITIONS, read_picture_words
from generator.plain_data import Data
from generator.render import markdown
from generator.sources.hidden_text import loose_secret_boxes, without_secrets

_MOST_SUGGESTIONS = 30  # each looks through all the headings
_PICTURE_WORDS = re.compile(r"!\[([^\[\]]*+)\]\(")


def warn_of_slips(model: Handout, referee: Data, players: Data | None, context: Context) -> None:
    idle = ("cover", "contents", "chapter_pages") if model.prop else ("size", "copies")
    for key in filter(model.states, idle):
        where = "on a prop" if model.prop else "without `prop`"
        context.problems.warn(model.at(key), f"`{key}` does nothing {where}; remove it")
    found = [*_dangling_links(referee), *_links_to_secrets(referee, players)]
    for section in referee["sections"]:
        if section["type"] == "text":
            found += _mistyped_options(section["text"])
    for text in _texts(players) if players and not model.secret else ():
        found += [(line.words, line.message) for line in loose_secret_boxes(text)]
    for words, message in found:
        context.problems.warn(context.source.place_of(words), message)


def _texts(data: Data) -> Iterator[str]:
    yield from (section["text"] for section in data["sections"] if section["type"] == "text")
    yield from (cell for table in data["tables"] for row in table["rows"] for cell in row["cells"])


def _dangling_links(data: Data) -> Iterator[tuple[str, str]]:
    names = {name: None for text in _texts(data) for name, _ in markdown.heading_links(text)}
    targets = Targets(data["sections"] if names else [])
    for count, name in enumerate(name for name in names if not targets.find(name)):
        meant = nearest(name, targets.titles) if count < _MOST_SUGGESTIONS else None
        advice = f'did you mean "{meant}"?' if meant else "add the heading, or remove the link"
        yield (
            f"#{name}",
            f"there is no heading {quoted(name)}, so this link has no page number; {advice}",
        )


def _links_to_secrets(referee: Data, players: Data | None) -> Iterator[tuple[str, str]]:
    texts = map(without_secrets, _texts(players)) if players else ()
    links = (link for text in texts for link in markdown.heading_links(text))
    names = [name for name, words in links if name_key(name).endswith(name_key(words))]
    if not players or not names:
        return
    every, public = Targets(referee["sections"]), public_targets(players)
    for name in names:
        if every.find(name) and not public.find(name):
            yield (
                f"#{name}",
                f"the heading {quoted(name)} is secret, but players can read it in this link; "
                "give the link other words, like [[#Heading|see below]], or make it secret",
            )


def _mistyped_options(text: str) -> Iterator[tuple[str, str]]:
    for words in _PICTURE_WORDS.findall(text):
        for option in read_picture_words(words).unknown:
            if meant := nearest(option, (*POSITIONS, "secret")):
                yield option, f'a picture has no option {quoted(option)}; did you mean "{meant}"?'
