PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test test-slow lint bench clean

kit: .venv/installed
	$(BIN)/dicepress demo

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto -m "not slow"

# The rest of the kit in every theme, and the longest documents.
test-slow: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto -m slow

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# BENCH names the works to time, such as BENCH="cards tenfold".
bench: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[bench]"
	$(BIN)/python -m benchmarks $(BENCH)

clean:
	rm -rf .venv output/*

.venv/installed: pyproject.toml
	sh scripts/set-up.sh "$(PYTHON)"
	touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the tools for testing."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
