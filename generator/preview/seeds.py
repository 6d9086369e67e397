"""After "Roll again": which files need the new seed, and when their own seeds take over again."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from generator.builder.discovery import Found
from generator.builder.loading import Loaded, load_document, reported, stated_seed
from generator.preview.builds import FileState, file_state
from generator.problems import Problems
from generator.settings import Overrides

_FILES_KEPT = 4096


@dataclass(frozen=True)
class Trial:
    """A seed that is being tried in place of the files' own. Files go by their names."""

    seed: int
    stated: dict[str, int]  # the seed that each file states, of those that have a say
    rolled: list[str]  # the files that these pages are rolled from
    in_step: list[str]  # other sources, which agreed with these pages by having the same seed

    def lacking(self, names: list[str]) -> list[str]:
        return [name for name in names if self.stated[name] != self.seed]

    def is_over(self, earlier: Mapping[str, int]) -> bool:
        """Whether every file has the seed now, or one has been given another since `earlier`."""
        is_kept = bool(self.rolled) and not self.lacking(self.rolled + self.in_step)
        return is_kept or any(
            stated not in (self.seed, earlier.get(name, stated))
            for name, stated in self.stated.items()
        )


def is_rolled(document: Loaded) -> bool:
    return any(seed.purposes for seed in document.seeds.values())


def trial_of(
    source: Found, document: Loaded, seed: int, earlier: Mapping[str, int], folder: Path
) -> Trial:
    """Describes a document that was loaded with `seed` forced on it.

    `earlier` is the `stated` of the last look at this trial. Files are named from `folder`.
    """
    seeds = {_name(path, folder): each for path, each in document.seeds.items()}
    in_step = _in_step(source, document, earlier, folder)
    return Trial(
        seed,
        stated={name: each.stated for name, each in seeds.items()} | in_step,
        rolled=[name for name, each in seeds.items() if each.purposes],
        in_step=list(in_step),
    )


def _in_step(
    source: Found, document: Loaded, earlier: Mapping[str, int], folder: Path
) -> dict[str, int]:
    """Finds the sources beside this one that roll the same things from the same seed.

    That is how a journey has the weather of a weather calendar. Among sources of one kind alone,
    such as two parties, it is an accident. It gives the seed that each states.
    """
    own = next(iter(document.seeds.values()))
    found, kinds = {}, {document.copies.referee["kind"]}
    for path in sorted(source.path.parent.glob("[!.]*.y*ml")) if own.purposes else ():
        real, name, state = path.resolve(), _name(path, folder), file_state(path)
        if real in document.seeds or not real.is_relative_to(source.root.resolve()):
            continue
        stated = _stated_seed(path, state)
        if stated is not None and (stated == own.stated or name in earlier):
            kind, purposes = _kind_and_purposes(Found(path, source.root), state)
            if purposes & own.purposes:
                found[name] = stated
                kinds.add(kind)
    return found if len(kinds) > 1 else {}


# These two read a file once for each `state`. Its problems are for its own preview to show.


@lru_cache(_FILES_KEPT)
def _stated_seed(path: Path, state: FileState) -> int | None:
    with reported(path, Problems()):
        return stated_seed(path)
    return None


@lru_cache(_FILES_KEPT)
def _kind_and_purposes(source: Found, state: FileState) -> tuple[str, set[str | int]]:
    with reported(source.path, Problems()):
        document = load_document(source.path, Overrides(root=source.root))
        return document.copies.referee["kind"], next(iter(document.seeds.values())).purposes
    return "", set()


def _name(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
