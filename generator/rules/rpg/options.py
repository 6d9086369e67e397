"""The rules that a table may play with or without."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Figures:
    hardcore: Annotated[bool, "Hardcore mode, which also brings in injuries and mishaps."]
    injuries: Annotated[bool, "Roll an injury on Critical Damage."]
    mishaps: Annotated[bool, "Roll a mishap when magic goes wrong."]
    madness: Annotated[bool, "Keep count of Madness."]
    resources: Annotated[bool, "Track supplies with a die in place of a count."]
    living_expenses: Annotated[bool, "Charge for the time between adventures."]

    @property
    def with_injuries(self) -> bool:
        return self.injuries or self.hardcore

    @property
    def with_mishaps(self) -> bool:
        return self.mishaps or self.hardcore
