# Each of these sets itself up in .venv.
#   make serve      starts the table
#   make test       the linters, and the quick tests that need only Python
#   make test-all   also the browser code's checks, browsers, PostgreSQL, nginx and the slow tests
#   make smoke      the built package, on its lowest dependencies and on the newest Python

NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)
BIN = .venv/bin
# Work stealing keeps a file's tests together, so a worker seldom starts its browser again.
PARALLEL = --numprocesses logical --maxprocesses 4 --dist worksteal
# Tests start many Python processes, which should not each compile the package again.
PYTEST = PYTHONDONTWRITEBYTECODE= $(BIN)/pytest $(PARALLEL)

.PHONY: serve test quick-tests test-all smoke smoke-lowest smoke-newest lint lint-browser

# Flags go in ARGS: make serve ARGS="--host 0.0.0.0"
serve: .venv/.serving
	@$(BIN)/meez serve $(ARGS)

# Side by side, since mypy with no cache keeps only one core busy.
test: .venv/.testing
	@$(MAKE) --no-print-directory --jobs 2 lint quick-tests

quick-tests: .venv/.testing
	$(PYTEST) -m "not (slow or browser or engines or postgres or nginx)" $(ARGS)

test-all: lint lint-browser
	$(PYTEST) $(ARGS)

smoke: smoke-lowest smoke-newest

smoke-lowest smoke-newest: smoke-%: .venv/.testing
	$(BIN)/python .ci/smoke.py $* $(PARALLEL) $(ARGS)

lint: .venv/.testing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

ifeq ($(shell command -v npm)$(filter true,$(CI)),)
lint-browser:
	@echo "Skipped the browser code's checks: they need Node."
else
lint-browser: node_modules/.package-lock.json
	npm run check
endif

node_modules/.package-lock.json: package-lock.json
	npm ci

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Meez needs Python 3.11 or later. Name one with PYTHON=…"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.serving: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.testing: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@ .venv/.serving
