"""dicepress: short YAML files to print-ready pages for tabletop games."""

from generator.api import build, check, load, roll
from generator.problems import SourceError

__all__ = ["SourceError", "build", "check", "load", "roll"]
