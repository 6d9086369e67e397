"""A user's file together with the files that it uses, all from inside one folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from generator import bundled, limits
from generator.names import name_key, nearest_file, quoted
from generator.problems import Place, Problems, SourceError, error_at
from generator.sources.assets import OUTSIDE_ADVICE, font_fault, look_for, picture_fault, size_fault
from generator.sources.files import (
    UNIT_FILE_ENDINGS,
    YAML_ENDINGS,
    bundled_files,
    bundled_folder,
    bundled_games,
    is_bundled,
    read_content,
    read_file,
)
from generator.sources.importers.trees import parts, with_changes
from generator.sources.importers.unit_file import file_name_in
from generator.sources.nodes import (
    ArmyList,
    Mapping,
    Node,
    Scalar,
    game_name,
    is_blank,
    is_game,
    is_rpg,
    items_of,
)
from generator.sources.scalars import SWITCHES
from generator.sources.text import texts_of

_MOST_SUGGESTIONS = 30  # each looks through a folder


def is_secret(file: Mapping) -> bool:
    """Whether a file says `secret` at its top. A value that is no switch counts, to be safe."""
    return not is_blank(file.get("secret")) and SWITCHES.get(file.text("secret").lower(), True)


class Source:
    """A source's files. `files` holds the source itself and then all that it uses, nearest first.

    Without a `path` it is empty, and only bundled data can be found through it. If it
    `is_for_rolling`, the plain lists of a Markdown page are tables, as those of a used page are.
    """

    def __init__(
        self, path: Path | None, root: Path | None, problems: Problems, is_for_rolling: bool = False
    ) -> None:
        self.problems = problems
        self.root = (root or (path.parent if path else Path())).resolve()
        self.files = (
            [read_file(path, problems, root=root, is_for_rolling=is_for_rolling)] if path else []
        )
        # Every file that the document was made from, with links resolved.
        self.paths = {path.resolve()} if path else set()
        # The pictures and fonts in use, by the names that templates ask for them by.
        self.pictures: dict[str, Path] = {}
        self.credits: set[str] = set()  # for the footer
        for position, file in enumerate(self.files, 1):  # the list grows as the loop finds more
            names = items_of(file.get("use"))
            if max(len(names), len(self.files) - 1) > limits.USED_FILES:
                raise error_at(file.place, f"a source may use {limits.USED_FILES} files at most")
            for name in names:
                if isinstance(name, Scalar) and name.text:
                    self._use(name)
            self.files[position:] = sorted(self.files[position:], key=self._is_another_rpg)
        self._used_army_lists = [file for file in self.files[1:] if isinstance(file, ArmyList)]
        self._contents: dict[Scalar, tuple[Path | None, Node | str | bytes | None]] = {}
        self.files[1:] = map(self._match_users_game, self.files[1:])
        # What is taken from one of these stays secret.
        self.secret_files = {file.place.file for file in self.files[1:] if is_secret(file)}
        self.secret_rows: set[Place] = set()  # those that a secret file chose from a sheet

    def _is_another_rpg(self, file: Mapping) -> bool:
        """Such a file comes last, since any two RPGs are likely to have a table `names`."""
        played = name_key(game_name(self.files[0]))
        return is_game(file) and is_rpg(file) and played not in ("", name_key(game_name(file)))

    def is_secret(self, place: Place) -> bool:
        """Whether `place` lies in a secret file that this source, which is not secret, draws on."""
        is_hidden = place.file in self.secret_files or place in self.secret_rows
        return is_hidden and not is_secret(self.files[0])

    def content_of(self, name: Scalar) -> tuple[Path | None, Node | str | bytes | None]:
        """Finds and reads, only once, a file that a value names. A fault is reported as None."""
        if name not in self._contents:
            path, content = self.locate(name.text, name.place), None
            try:
                content = read_content(path, self.problems) if path else None
            except SourceError as error:
                self.problems.extend(error.problems)
            self._contents[name] = path, content
        return self._contents[name]

    def unit_file_name(self, item: Node, is_listed: bool) -> Scalar | None:
        """The file that `units` names, or that one item of it does if it `is_listed`."""
        name = file_name_in(item)
        if name is not item or name is None:
            return name
        if not is_listed and name.text.lower().endswith(UNIT_FILE_ENDINGS):
            return name
        # A card may be called README.txt, and be taken by that name.
        is_there = os.path.lexists(name.place.file.parent / name.text.replace("\\", "/"))
        units = (unit for file in self.files for unit in parts(file, "units"))
        is_a_unit = (name_key(unit.text("name")) == name_key(name.text) for unit in units)
        return name if is_there and not any(is_a_unit) else None

    @cached_property
    def fielded_list(self) -> Mapping | None:
        """The first list builder's file under the source's `units`, with the rules of them all."""
        units = self.files[0].get("units") if self.files else None
        names = (self.unit_file_name(item, item is not units) for item in items_of(units))
        contents = (
            self.content_of(name)[1] for name in islice(filter(None, names), limits.USED_FILES)
        )
        lists = [content for content in contents if isinstance(content, ArmyList)]
        if len(lists) < 2:
            return next(iter(lists), None)
        rules = {rule.text("name"): rule for each in lists for rule in parts(each, "army_rules")}
        return with_changes(lists[0], {"army_rules": [*rules.values()]})

    @property
    def army_lists(self) -> list[Mapping]:
        """The list builders' files that the source takes units from."""
        return [*filter(None, [self.fielded_list]), *self._used_army_lists]

    def _match_users_game(self, file: Mapping) -> Mapping:
        """Matches a used sheet that fits no bundled game against the user's own games.

        If it fits none of those either, its `game` is dropped, so that any game can use it.
        """
        if file.text("game") != "none" or file.place.file.suffix.lower() in YAML_ENDINGS:
            return file
        named = {name_key(each.text("game")) for each in self.files}
        games = [each for each in self.files if is_game(each)]
        games += [each for each in bundled_games() if each.text("id") in named and is_rpg(each)]
        if games:
            file = read_file(
                file.place.file, games=tuple(games), root=self.root, is_for_rolling=True
            )
        if file.text("game") != "none":
            return file
        return Mapping([entry for entry in file.entries if entry.key.text != "game"], file.place)

    def _use(self, name: Scalar) -> None:
        known = len(self.paths)
        path = self.locate(name.text, name.place)
        if path is None or len(self.paths) == known:
            return
        try:
            self.files.append(read_file(path, self.problems, root=self.root, is_for_rolling=True))
        except SourceError as error:
            self.problems.extend(error.problems)

    def locate(self, name: str, place: Place) -> Path | None:
        """Finds the file that `name`, typed at `place`, refers to.

        Reports a file that is missing or outside the root folder, and returns None.
        """
        if "://" in name:
            self.problems.error(
                place,
                f"{quoted(name)} is on the network, and nothing is fetched from there; "
                "save a copy beside this file",
            )
            return None
        path = Path(os.path.normpath(place.file.parent / name.replace("\\", "/")))
        real, inside, exists = look_for(path, bundled.DATA if is_bundled(place) else self.root)
        beside = real.parent
        if not inside:
            self.problems.error(
                place, f"{quoted(name)} is outside the source's folder; {OUTSIDE_ADVICE}"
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

    @cached_property
    def _texts(self) -> dict[Path, str]:
        return texts_of(self.files[0].place.file, self.paths - {*self.pictures.values()})

    def place_of(self, words: str, near: Place | None = None) -> Place:
        """Finds the first line that holds `words`: from `near` on, or else in any of the files."""
        if near and (lines := self._lines.get(near.file)):
            numbers = range(near.line, len(lines) + 1)
            return near._replace(
                line=next((n for n in numbers if words in lines[n - 1]), near.line)
            )
        places = (
            Place(file, text.count("\n", 0, start) + 1)
            for file, text in self._texts.items()
            if (start := text.find(words)) >= 0
        )
        return near or next(places, Place(self.files[0].place.file))

    @cached_property
    def _lines(self) -> dict[Path, list[str]]:
        return {file: text.split("\n") for file, text in self._texts.items()}

    def items_under(self, key: str, bundled_pattern: str) -> Iterator[Node]:
        """What every file lists under `key`: the user's files first, then the bundled ones."""
        for file in (*self.files, *bundled_files(bundled_pattern)):
            yield from items_of(file.get(key))

    def credit(self, place: Place) -> None:
        """Adds a bundled game's credit to the footer, if `place` is in that game's data."""
        if is_bundled(place):
            games = bundled_files(f"{bundled_folder(place)}/game.yaml")
            self.credits.update(game.text("credit") for game in games)

    @contextmanager
    def uncredited(self) -> Iterator[None]:
        """Keeps out of the footer what is looked up meanwhile, since the page will not show it."""
        credits = set(self.credits)
        yield
        self.credits = credits

    def picture(self, name: str, place: Place) -> str | None:
        """Registers a picture and returns its name for templates, or reports it and gives None."""
        return self._add_asset(name, place, picture_fault)

    def font(self, name: str, place: Place) -> str | None:
        return self._add_asset(name, place, font_fault)

    def markdown_pictures(self, text: str, place: Place) -> dict[str, str]:
        """Registers the pictures in Markdown, and maps each address to its name for templates."""
        if "![" not in text:
            return {}
        from markdown_it import MarkdownIt

        # Several lines of text start on the line after their key.
        first_line = place.line + ("\n" in text)
        found = {}
        for block in MarkdownIt("js-default").parse(text):
            line = first_line + (block.map[0] if block.map else 0)
            for token in block.children or []:
                if token.type == "image":
                    address = str(token.attrs["src"])
                    if name := self.picture(unquote(address), Place(place.file, line)):
                        found[address] = name
        return found

    def _add_asset(
        self, name: str, place: Place, fault_of: Callable[[Path], str | None]
    ) -> str | None:
        path = self.locate(name, place)
        if path is None:
            return None
        real = path.resolve()
        if real.is_relative_to(bundled.DATA):
            key = f"bundled:{real.relative_to(bundled.DATA).as_posix()}"
        else:
            key = real.relative_to(self.root).as_posix()
        if key not in self.pictures:
            if fault := size_fault(real) or fault_of(real):
                self.problems.error(place, f"{quoted(name)} {fault}")
                return None
            self.pictures[key] = real
        return key
