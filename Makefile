PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PEER := build/protograf

.PHONY: all setup test lint bench generated baseline

## Check the shipped packs by playing them, then print them into dist/.
all: setup
	$(BIN)/hexadome check --strict
	$(BIN)/hexadome build

setup: $(VENV)/installed
	@sh scripts/system-libraries.sh

test: setup
	@sh scripts/test-browser.sh
	$(BIN)/pytest -q -n auto

## Every benchmark, or one: `make bench ONLY=odds`. WRITE=1 puts the figures in docs/speed.md.
bench: setup $(if $(filter build%,$(or $(ONLY),build)),$(PEER)/installed)
	$(BIN)/python tests/benchmarks/run.py $(if $(WRITE),--write) $(ONLY)

# Without it, the other figures are still measured.
$(PEER)/installed:
	-sh scripts/bench-peer.sh $(PEER)

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(VENV)/installed: pyproject.toml
	@sh scripts/system-libraries.sh $(PYTHON)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[test]"
	touch $@

## Rewrite the files that are made from the code: schemas, checked-in wording, language reference.
generated: $(VENV)/installed
	$(BIN)/python -m hexadome_builder.loading.schemas
	$(BIN)/python scripts/wording.py
	$(BIN)/python scripts/language_reference.py

## Play the published characters again, after a change to the rules, the bot or their cards.
baseline: $(VENV)/installed
	$(BIN)/python scripts/baseline.py
