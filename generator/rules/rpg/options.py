"""The rules that a table may play with or without."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Figures:
    hardcore: Annotated[bool, "Hardcore mode: bleeding, mishaps and deadlier injuries."]
