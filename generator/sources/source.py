"""A user's file together with the files that it uses, all from inside one folder."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from generator import bundled, limits
from generator.names import name_key, nearest_file, quoted
from generator.problems import Place, Problems, SourceError, error_at
from generator.sources.nodes import Mapping, Node, Scalar, items_of
from generator.sources.recognising import YAML_ENDINGS, read_content
from generator.sources.text import UnknownFormat

# YAML with none of these is taken for a source of ours, even if it forgot its kind.
_FOREIGN_KEYS = ("results", "static_data", "year_len", "exportVersion")
_MOST_SUGGESTIONS = 30  # each looks through a folder


def read_file(
    path: Path,
    problems: Problems | None = None,
    *,
    games: tuple[Mapping, ...] = (),
    guess: bool = True,
) -> Mapping:
    """A file of any format as our own source would have it. Raises SourceError.

    What an import leaves behind is reported to `problems`. A deck is matched against `games`, and
    then the bundled ones. Without `guess`, a file that might be any list or sheet is unknown.
    """
    content = read_content(path)
    is_yaml = path.suffix.lower() in YAML_ENDINGS
    if isinstance(content, Mapping) and (
        content.entry("kind") or (is_yaml and not any(map(content.entry, _FOREIGN_KEYS)))
    ):
        return content
    from generator.sources.importers.formats import imported

    found = imported(
        content,
        path,
        lambda: [*games, *bundled_games()],
        guess and not is_yaml,
        Problems() if problems is None else problems,
    )
    if found is None:
        raise UnknownFormat(
            path,
            "a source starts with its kind, like `kind: handout`, with a space after the colon"
            if is_yaml
            else "found no deck, roll table or calendar in this file; a deck needs a header "
            "with Name, a table a column of rolls, and a source of our own its `kind`",
        )
    return found


@cache
def bundled_files(pattern: str) -> tuple[Mapping, ...]:
    """The data files that match a pattern such as `*/tables/*.yaml`, in order of name."""
    paths = sorted(bundled.DATA.glob(pattern))
    return tuple(read_file(path) for path in paths if not path.is_relative_to(bundled.STARTERS))


def bundled_games() -> tuple[Mapping, ...]:
    return bundled_files("*/game.yaml")


def is_bundled(place: Place) -> bool:
    return place.file.is_relative_to(bundled.DATA)


class Source:
    """`files` holds the source itself and then all that it uses, nearest first.

    Without a `path` it is empty, and only bundled data can be found through it.
    """

    def __init__(self, path: Path | None, root: Path | None, problems: Problems) -> None:
        self.problems = problems
        self.root = (root or (path.parent if path else Path())).resolve()
        self.files = [read_file(path, problems)] if path else []
        # Every file that the document was made from, with links resolved.
        self.paths = {path.resolve()} if path else set()
        for file in self.files:  # the list grows as the loop finds more
            names = items_of(file.get("use"))
            if max(len(names), len(self.files) - 1) > limits.USED_FILES:
                raise error_at(file.place, f"a source may use {limits.USED_FILES} files at most")
            for name in names:
                if isinstance(name, Scalar) and name.text:
                    self._use(name)
        self.files[1:] = map(self._in_own_game, self.files[1:])

    def _in_own_game(self, file: Mapping) -> Mapping:
        """A used sheet of no bundled game may be of the user's own, or else suits any game."""
        if file.text("game") != "none" or file.place.file.suffix.lower() in YAML_ENDINGS:
            return file
        if games := tuple(each for each in self.files if name_key(each.text("kind")) == "game"):
            file = read_file(file.place.file, games=games)
        if file.text("game") != "none":
            return file
        return Mapping([entry for entry in file.entries if entry.key.text != "game"], file.place)

    def _use(self, name: Scalar) -> None:
        known = len(self.paths)
        path = self.locate(name.text, name.place)
        if path is None or len(self.paths) == known:
            return
        try:
            self.files.append(read_file(path, self.problems))
        except SourceError as error:
            self.problems.extend(error.problems)

    def locate(self, name: str, place: Place) -> Path | None:
        """The file that `name`, typed at `place`, refers to. None, reported, if it is refused."""
        if "://" in name:
            self.problems.error(
                place,
                f"{quoted(name)} is on the network, and nothing is fetched from there; "
                "save a copy beside this file",
            )
            return None
        path = Path(os.path.normpath(place.file.parent / name.replace("\\", "/")))
        try:
            real = path.resolve()
            inside = real.is_relative_to(bundled.DATA if is_bundled(place) else self.root)
            exists = inside and real.is_file()
            beside = real.parent
        except (OSError, RuntimeError, ValueError):  # a loop of links, or an impossible name
            inside, exists, beside = True, False, self.root
        if not inside:
            self.problems.error(
                place,
                f"{quoted(name)} is outside the source's folder; move it inside, "
                "or allow a wider folder with --root DIR",
            )
        elif not exists:
            may_look = self.problems.error_count < _MOST_SUGGESTIONS and beside.is_relative_to(
                self.root
            )
            meant = nearest_file(beside / path.name) if may_look else None
            advice = (
                f'did you mean "{meant.name}"?'
                if meant
                else "put it beside this file, and give its name with its ending"
            )
            self.problems.error(place, f"there is no file {quoted(name)}; {advice}")
        else:
            self.paths.add(real)
        return path if exists else None

    def items_under(self, key: str, bundled_pattern: str) -> Iterator[Node]:
        """What every file lists under `key`: the user's files first, then the bundled ones."""
        for file in (*self.files, *bundled_files(bundled_pattern)):
            yield from items_of(file.get(key))
