"""What every kind of document shares."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from annotated_types import Interval

from generator import limits
from generator.documents.style_model import Style
from generator.documents.table_model import TableModel
from generator.papers import Paper
from generator.sources.models import Model
from generator.sources.nodes import Mapping

FORMAT_VERSION = 1

# Strings, numbers, switches, None, lists and dicts. A Fraction becomes a JSON number.
Data = dict[str, Any]


class Document(Model):
    """The keys that any source may have."""

    kind: Annotated[str, "What to print."]
    title: Annotated[str, "The heading; the file's name if left out."] = ""
    subtitle: Annotated[str, "A line under the heading."] = ""
    seed: Annotated[int, "The same seed gives the same rolls.", Interval(ge=0, le=limits.SEED)] = 1
    paper: Annotated[Paper, "The paper size."] = "a4"
    theme: Annotated[str, "The look; `dicepress list themes` names them."] = "classic"
    style: Annotated[Style | None, "Your own accent colour, fonts and CSS."] = None
    booklet: Annotated[bool, "Set half-size pages in order for folding and stapling."] = False
    language: Annotated[str, "The text's language, such as en or de."] = "en"
    format: Annotated[int, "The version of the source format.", Interval(ge=1)] = FORMAT_VERSION
    use: Annotated[tuple[str, ...], "Files whose definitions this one refers to."] = ()
    tables: Annotated[tuple[TableModel, ...], "Your own roll tables."] = ()
    rules: Annotated[Mapping | None, "Changes to a bundled game's figures, by topic."] = None


@dataclass(frozen=True)
class Copies:
    """A document's data. `players` is given only when there are secrets, and lacks them."""

    referee: Data = field(default_factory=dict)
    players: Data | None = None
