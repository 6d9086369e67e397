"""Files for a user to start from: sources, folders of them, templates and phrases."""

import json
import re
from collections import defaultdict
from pathlib import Path

from generator import bundled
from generator.language import Language, catalogue, subjects_of
from generator.problems import error_at
from generator.settings import fresh_seed
from generator.sources.files import YAML_ENDINGS

# The starters that are a folder of sources, each with a few words about it.
FOLDERS = {
    "adventure": "a folder with a short adventure in Markdown, its map, a letter and a poster",
    "campaign": "a whole folder of sources that work together",
    "card-game": "a folder with a small card game: a spreadsheet, its layouts and its art",
    "rpg": "a folder with a small RPG to make your own: its rules, a party and a bestiary",
}
_SCHEMA = ".dicepress-schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={_SCHEMA}\n"
_SEED = re.compile(r"(?m)^seed: (\d+) {0,5}(?= |$)")


def write_starter(kind: str, path: Path | None) -> Path:
    """Writes a starter at `path`: a folder, or a file with or without its ending."""
    if path is None or path.is_dir():
        path = (path or Path()) / kind
    if path.suffix.lower() not in YAML_ENDINGS:
        path = path.with_name(f"{path.name}.yaml")
    _write_sources({path: bundled.STARTERS / f"{kind}.yaml"})
    return path


def write_folder(name: str, folder: Path | None) -> Path:
    """Writes sources that use each other."""
    folder = folder or Path(name)
    starters = sorted((bundled.STARTERS / name).iterdir())
    _write_sources({folder / path.name: path for path in starters})
    return folder


def schema_text() -> str:
    from generator.builder.schema import source_schema

    return json.dumps(source_schema(), indent=1) + "\n"


def template_names() -> list[str]:
    paths = (path for path in bundled.TEMPLATES.rglob("*") if path.suffix in (".html", ".css"))
    return sorted(path.relative_to(bundled.TEMPLATES).as_posix() for path in paths)


def copy_template(name: str, folder: Path) -> Path:
    if (folder / name).exists():
        raise error_at(
            None, f"{folder / name} already exists; edit it, or delete it to start again"
        )
    _write_new({folder / name: (bundled.TEMPLATES / name).read_text(encoding="utf-8")})
    return folder / name


def words_text(code: str) -> str:
    """Gives every phrase with its wording in a language, or in English where that has none."""
    wording = catalogue("en") | Language(code).phrases
    lines = [
        "# Change the words on the right of each colon, and keep the names in {braces}.",
        "# A line that you delete goes back to the bundled wording.",
        f"language: {code}",
        "words:",
    ]
    subjects = subjects_of("en")
    for subject in sorted(subjects, key=lambda it: it != "common"):
        lines += ["", f"  # ---- {subject.upper()} ----"]
        for phrase in subjects[subject]:
            key, value = (json.dumps(it, ensure_ascii=False) for it in (phrase, wording[phrase]))
            lines.append(f"  {key}: {value}")
    return "\n".join(lines) + "\n"


def write_words(code: str, path: Path) -> None:
    _write_new({path: words_text(code)})


def _write_sources(starters: dict[Path, Path]) -> None:
    """Gives each a fresh seed. Starters that have the same seed get the same fresh one."""
    seeds: dict[str, int] = defaultdict(fresh_seed)
    files = {
        path: (_SCHEMA_LINE if starter.suffix == ".yaml" else "")
        + _SEED.sub(lambda old: f"seed: {seeds[old[1]]}", starter.read_text(encoding="utf-8"))
        for path, starter in starters.items()
    }
    schema = next(iter(files)).with_name(_SCHEMA)
    _write_new(files if schema.exists() else files | {schema: schema_text()})


def _write_new(files: dict[Path, str]) -> None:
    for path in files:
        if path.exists():
            raise error_at(None, f"{path} already exists, and is left as it is; give another name")
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise error_at(None, f"cannot write {path}: {error.strerror}") from error
