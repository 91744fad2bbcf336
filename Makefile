PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: all setup test lint bench generated

## Check the shipped packs by playing them, then print them into dist/.
all: setup
	$(BIN)/hexadome check --strict
	$(BIN)/hexadome build

setup: $(VENV)/installed
	@sh scripts/system-libraries.sh

test: setup
	@sh scripts/test-browser.sh
	$(BIN)/pytest -q -n auto

bench: setup
	$(BIN)/python tests/benchmarks/check_speed.py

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
