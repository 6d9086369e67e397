import sys
from typing import NamedTuple

import pytest

from generator.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def dicepress(tmp_path, monkeypatch, capsys):
    """Runs the command in the test's folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dicepress", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code, *capsys.readouterr())

    return run
