"""Puts the units of a file in the place of the item that names it."""

import os
from pathlib import Path

from generator import limits
from generator.engine.numbers import listed
from generator.names import quoted
from generator.problems import Place, SourceError, error_at
from generator.sources.assets import OUTSIDE_ADVICE
from generator.sources.files import YAML_ENDINGS, bundled_games, has_our_keys, has_our_kind
from generator.sources.importers.unit_file import UnitFile, is_unit
from generator.sources.models import keys_of
from generator.sources.nodes import (
    ArmyList,
    Mapping,
    Node,
    Scalar,
    Sequence,
    check_card_count,
    items_of,
)
from generator.sources.reader import read
from generator.sources.source import Source, is_secret
from generator.sources.text import MARKDOWN_ENDINGS
from generator.units.unit import Game


class UnitFiles:
    def __init__(self, source: Source, game: Game, has_squads: bool) -> None:
        self._source = source
        self._game = game
        self._has_squads = has_squads
        self._files_read = 0

    def units_in(self, node: Node, outer: tuple[Path, ...] = ()) -> list[Node]:
        """The nodes of the units under `units`. `outer` are the files that led here."""
        if isinstance(node, Mapping) and not _is_meant_as_file(node) and not is_unit(node):
            advice = "start each unit's line with a hyphen, or name a spreadsheet under `file`"
            self._source.problems.error(node.place, f"units takes a list; {advice}")
            return []
        units: list[Node] = []
        for item in items_of(node):
            is_file = self._source.unit_file_name(item, is_listed=isinstance(node, Sequence))
            if is_file or (isinstance(item, Mapping) and _is_meant_as_file(item)):
                units += self._units_of_file(item, outer)
            else:
                units.append(item)
            check_card_count(len(units), item.place)
        return units

    def _units_of_file(self, item: Node, outer: tuple[Path, ...]) -> list[Node]:
        source, problems = self._source, self._source.problems
        errors = problems.error_count
        choice = read(UnitFile, item, problems, "units")
        if choice is None or problems.error_count > errors:
            return []
        name = choice.node.get("file")
        assert isinstance(name, Scalar)
        self._files_read += 1
        if self._files_read > limits.USED_FILES:
            raise error_at(name.place, f"units may come from {limits.USED_FILES} files at most")
        path, content = source.content_of(name)
        if path is None or content is None:
            return []
        is_source = isinstance(content, Mapping) and has_our_kind(content)
        is_hidden = source.is_secret(name.place)
        # Other rows of the same file may be taken for a public deck.
        if is_hidden and not (choice.where or choice.sheet):
            source.secret_files.add(path)
        try:
            if isinstance(content, Node) and (is_source or _is_our_yaml(choice, content, path)):
                return self._units_of_source(choice, content, path, outer)
            units = self._rows(choice, content, path)
        except SourceError as error:
            problems.extend(error.problems)
            return []
        source.secret_rows.update(unit.place for unit in units if is_hidden)
        return units

    def _units_of_source(
        self, choice: UnitFile, content: Node, path: Path, outer: tuple[Path, ...]
    ) -> list[Node]:
        """Takes all the units of an army list, or of a source of our own."""
        if keys := [key for key in keys_of(UnitFile) if key != "file" and choice.states(key)]:
            sort = "an army list" if isinstance(content, ArmyList) else "a dicepress source"
            raise error_at(
                choice.at(keys[0]),
                f"{path.name} is {sort}, not a spreadsheet; remove "
                f"{listed([f'`{key}`' for key in keys])} to take all of it, or put it under `use` "
                "and list the units that you want by name",
            )
        outer = (*outer, choice.at().file.resolve())
        if path.resolve() in outer:
            raise error_at(choice.at("file"), f"{path.name} takes its units from itself")
        if len(outer) > limits.NESTING:
            raise error_at(choice.at("file"), f"files lead to files over {limits.NESTING} deep")
        units = content.get("units") if isinstance(content, Mapping) else content
        if units is None or not items_of(units):
            raise error_at(choice.at("file"), f"{path.name} has no `units` to take")
        if isinstance(content, Mapping) and is_secret(content):
            self._source.secret_files.add(path)
        return self.units_in(units, outer)

    def _rows(self, choice: UnitFile, content: Node | str | bytes, path: Path) -> list[Node]:
        from generator.sources.importers.choosing import chosen_decks
        from generator.sources.importers.decks import abilities_in, deck_units
        from generator.sources.importers.omitted import Omitted
        from generator.sources.importers.picture_folder import PictureFolder

        if path.suffix.lower() in MARKDOWN_ENDINGS:
            advice = "put it under `use`, and list the units that you want by name"
            raise error_at(choice.at("file"), f"{path.name} is a page, not a spreadsheet; {advice}")
        game, problems = self._game, self._source.problems
        folder = self._folder(choice.pictures, choice.at("pictures")) if choice.pictures else None
        pictures = PictureFolder(folder) if folder else None
        abilities = abilities_in([*self._source.files, *bundled_games()])
        stats = {stat.key: [stat.label, stat.name] for stat in game.stats}
        omitted = Omitted(self._source.root)
        units = [
            unit
            for deck in chosen_decks(choice, content, path, stats, problems)
            for unit in deck_units(
                deck, stats, abilities, problems, omitted, self._has_squads, game.is_rpg, pictures
            )
        ]
        omitted.report(problems)
        return units

    def _folder(self, name: str, place: Place) -> Path:
        folder = Path(os.path.normpath(place.file.parent / name.replace("\\", "/")))
        if not Path(os.path.realpath(folder)).is_relative_to(self._source.root):
            fault = f"{quoted(name)} is outside the source's folder"
            raise error_at(place, f"{fault}; {OUTSIDE_ADVICE}")
        if not (os.path.lexists(folder) and folder.is_dir()):
            raise error_at(place, f"there is no folder {quoted(name)} beside this file")
        return folder


def _is_our_yaml(choice: UnitFile, content: Node, path: Path) -> bool:
    """Without a kind, a list is of units as we write them, unless rows or columns are chosen."""
    if path.suffix.lower() not in YAML_ENDINGS:
        return False
    if any(choice.states(key) for key in keys_of(UnitFile) if key != "file"):
        return False
    return not isinstance(content, Mapping) or has_our_keys(content)


def _is_meant_as_file(node: Mapping) -> bool:
    """Whether keys that name no unit are those of a file, though `file` may be missing."""
    return not is_unit(node) and any(map(node.entry, keys_of(UnitFile)))
