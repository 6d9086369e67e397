"""Starter files for `dicepress new`."""

import re
from pathlib import Path

from generator import bundled
from generator.problems import error_at
from generator.seeds import fresh_seed


def write_starter(kind: str, path: Path | None) -> Path:
    """`path` may be a file, with or without its ending, or a folder. Never overwrites."""
    if path is None or path.is_dir():
        path = (path or Path()) / kind
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    text = (bundled.DATA / "starters" / f"{kind}.yaml").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(re.sub(r"(?m)^seed: \d+", f"seed: {fresh_seed()}", text))
    except FileExistsError as error:
        raise error_at(None, f"{error.filename} already exists; give another name") from error
    except OSError as error:
        raise error_at(None, f"cannot write {path}: {error.strerror}") from error
    return path
