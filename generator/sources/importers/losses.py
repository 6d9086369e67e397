"""Names what an import cannot carry over."""

from collections.abc import Iterable

from generator.names import quoted
from generator.problems import Place, Problems

_MOST_NAMED = 20


def left_out(sort: str, names: Iterable[str], place: Place, problems: Problems) -> None:
    if found := list(dict.fromkeys(names)):
        more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
        named = ", ".join(map(quoted, found[:_MOST_NAMED]))
        problems.warn(place, f"{sort} are not carried over: {named}{more}")
