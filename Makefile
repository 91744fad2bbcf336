PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PEER := build/protograf
OLDEST := build/oldest
NODE := build/node
INSTALL := pip install --quiet --disable-pip-version-check --editable

.PHONY: all setup fast test test-install test-compiled test-oldest lint lint-js bench generated baseline

## Check the shipped packs by playing them, then print them into dist/.
all: setup
	$(BIN)/hexadome check --strict
	$(BIN)/hexadome build

setup: $(VENV)/installed
	@sh scripts/system-libraries.sh

## Compile the engine, for faster playtests.
fast: $(VENV)/for-compiling
	$(BIN)/hexadome compile

test: setup $(VENV)/for-tests
	@sh scripts/test-browser.sh
	$(BIN)/pytest -q -n auto

## Install a wheel outside the checkout and try it. FROM=git installs the last commit instead.
test-install: setup
	$(BIN)/python scripts/check_install.py $(FROM)

## Compile the engine in an empty cache, and see that a playtest with it gives the same report.
test-compiled: $(VENV)/for-compiling
	$(BIN)/python scripts/check_compiled.py

## Run the tests with the oldest version of each library that pyproject.toml allows.
test-oldest: setup
	@sh scripts/test-browser.sh
	$(PYTHON) -m venv --clear $(OLDEST)
	sed -nE '/^dependencies/,/^dask/s/.*"([a-z0-9-]+).*>=([0-9.]+).*/\1==\2/p' pyproject.toml > $(OLDEST)/pins.txt
	$(OLDEST)/bin/$(INSTALL) ".[test]" --constraint $(OLDEST)/pins.txt
	$(OLDEST)/bin/pytest -q -n auto

## Every benchmark, or one: `make bench ONLY=odds`. WRITE=1 puts the figures in docs/speed.md.
## RELEASE=FOLDER names a checkout of release 0.1, to compare the rebuild and the playtest with.
bench: setup $(VENV)/for-tests $(VENV)/for-compiling $(if $(filter build%,$(or $(ONLY),build)),$(PEER)/installed)
	@sh scripts/test-browser.sh
	HEXADOME_RELEASE="$(RELEASE)" $(BIN)/python tests/benchmarks/run.py $(if $(WRITE),--write) $(ONLY)

# Without it, the other figures are still measured.
$(PEER)/installed:
	-sh scripts/bench-peer.sh $(PEER)

lint: $(VENV)/for-tests lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python scripts/check_folders.py

## Lint all JavaScript, and type-check the pages' by its JSDoc comments. Only this needs Node.
lint-js: $(NODE)/installed
	$(NODE)/node_modules/.bin/biome check --error-on-warnings --config-path scripts $$(find templates tests -name '*.js')
	$(NODE)/node_modules/.bin/tsc --project scripts

$(NODE)/installed: Makefile
	@command -v npm >/dev/null || ALSO="nodejs npm" sh scripts/system-libraries.sh
	npm install --prefix $(NODE) --loglevel=error --no-package-lock --ignore-scripts --no-audit @biomejs/biome@2.6.12 typescript@7.0.2
	touch $@

$(VENV)/installed: pyproject.toml
	@sh scripts/system-libraries.sh $(PYTHON)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/$(INSTALL) .
	touch $@

# Apart, so that whoever only prints doesn't wait for the tools.
$(VENV)/for-tests: $(VENV)/installed
	$(BIN)/$(INSTALL) ".[test]"
	touch $@

$(VENV)/for-compiling: $(VENV)/installed
	@sh scripts/c-compiler.sh $(BIN)/python
	$(BIN)/$(INSTALL) ".[fast]"
	touch $@

## Rewrite the files that are made from the code: schemas, checked-in wording, language reference.
generated: $(VENV)/installed
	$(BIN)/python -m hexadome_builder.packs.schema
	$(BIN)/python scripts/known_valid.py
	$(BIN)/python scripts/wording.py
	$(BIN)/python scripts/language_reference.py

## Play the published characters again, after a change to the rules, the bot or their cards.
baseline: $(VENV)/installed
	$(BIN)/python scripts/baseline.py
