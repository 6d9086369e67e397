"""Which sources a list of files and folders stands for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.kinds import KINDS
from generator.names import name_key, quoted
from generator.problems import Place, Problems, SourceError
from generator.sources.files import ARMY_LIST_ENDINGS, YAML_ENDINGS, is_file_of_words, read_file
from generator.sources.importers.unit_file import file_name_in
from generator.sources.nodes import Mapping, Node, Scalar, items_of
from generator.sources.text import UnknownFormat

_OUR_ENDINGS = (*YAML_ENDINGS, ".yaml.txt")  # Notepad adds .txt, and Windows hides it
_PLAIN_ENDINGS = (".csv", ".tsv", ".xlsx", *ARMY_LIST_ENDINGS)
_OTHER_ENDINGS = (*_PLAIN_ENDINGS, ".json", ".md", ".markdown", ".txt", ".db")
_PASSED_BY = ("node_modules", "__MACOSX")


class Found(NamedTuple):
    path: Path
    root: Path  # the folder that it may read from


def find_sources(
    paths: Iterable[Path], root: Path | None, problems: Problems, output: Path = Path("output")
) -> list[Found]:
    """Lists the files that are named, and the sources in the folders that are."""
    found: dict[Path, Found] = {}
    for path in paths:
        if not path.is_dir():
            found.setdefault(path.absolute(), Found(path, root or path.parent))
            continue
        inside = _sources_in(path, (root or path).resolve(), output.resolve())
        if not inside:
            problems.error(
                None,
                f"the folder {path} holds no sources; `dicepress new handout` starts one",
            )
        for source in inside:
            if source.resolve().is_relative_to((root or path).resolve()):
                found.setdefault(source.absolute(), Found(source, root or path))
            else:
                problems.error(
                    Place(source),
                    f"{quoted(source.name)} is a link to a file outside the folder; "
                    "allow a wider folder with --root DIR",
                )
    return list(found.values())


def _sources_in(folder: Path, root: Path, output: Path) -> list[Path]:
    """Lists the YAML files, and each other file that is plainly a source and that none uses."""
    files = list(_files_in(folder, output))
    ours = {path for path in files if path.name.lower().endswith(_OUR_ENDINGS)}
    # Beside the YAML that `import` made of it, a file would only be printed twice.
    imported = {path.with_suffix("") for path in ours}
    others = [
        path
        for path in files
        if path.suffix.lower() in _OTHER_ENDINGS
        and path.with_suffix("") not in imported
        and "output" not in path.relative_to(folder).parts
        and path.resolve().is_relative_to(root)
        and _is_source(path)
    ]
    sources = [*ours, *others]
    readable = [it for it in sources if len(sources) > 1 and it.resolve().is_relative_to(root)]
    contents = {_full_name(path): file for path in readable if (file := _read(path))}
    used = {named for file in contents.values() for named in _named_by(file)}
    used -= {*map(_full_name, ours)}
    used |= _joined_files(contents)
    used |= {path for path, file in contents.items() if is_file_of_words(file)}
    return sorted(path for path in sources if _full_name(path) not in used)


def _files_in(folder: Path, output: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name.startswith((".", "~$")) or path.name in _PASSED_BY:  # ~$ is Excel's lock
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and path.resolve() != output:
            yield from _files_in(path, output)


def _is_source(path: Path) -> bool:
    try:
        file = read_file(path, guess=False)
    except UnknownFormat:
        return False
    except SourceError:  # a faulty deck should be heard of, but not some program's settings
        return path.suffix.lower() in _PLAIN_ENDINGS
    is_our_output = file.entry("credits") is not None
    return name_key(file.text("kind")) in KINDS and not is_our_output


def _read(path: Path) -> Mapping | None:
    try:
        return read_file(path)
    except SourceError:
        return None


def _full_name(path: Path) -> str:
    return os.path.normpath(path.absolute())


def _path_of(name: Scalar) -> str:
    return _full_name(name.place.file.parent / name.text.replace("\\", "/"))


def _joined_files(contents: dict[str, Mapping]) -> set[str]:
    """The files whose units another source takes. A loop of them is kept, to be reported."""
    named = {
        path: [_path_of(name) for it in items_of(file.get("units")) if (name := file_name_in(it))]
        for path, file in contents.items()
    }
    taken = {path for paths in named.values() for path in paths}
    waiting = [path for taker in named.keys() - taken for path in named[taker]]
    for path in waiting:  # the list grows as the loop finds more
        waiting += named.pop(path, [])
    return set(waiting)


def _named_by(file: Mapping) -> Iterator[str]:
    """Gives the path that each of a source's values would have, if it named a file."""
    waiting: list[Node] = [file]
    for node in waiting:  # the list grows as the loop finds more
        if not isinstance(node, Scalar):
            waiting += [e.value for e in node.entries] if isinstance(node, Mapping) else node.items
        elif node.text.lower().endswith(_OTHER_ENDINGS):
            yield _path_of(node)
