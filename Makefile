# Each target sets up .venv by itself. To choose a Python: make PYTHON=/path/to/python3.12 test

IS_RECENT := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11 python; do \
	$$python -c '$(IS_RECENT)' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test notebooks figures messages lint bench wheel

run: .venv/has-senbatsu
	$(BIN)/senbatsu report --out out/report.html

test: .venv/has-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 8 -rfEs

notebooks: .venv/has-dev
	$(BIN)/python notebooks/execute.py

DRAW := import senbatsu, sys; \
	senbatsu.simulate(games=100_000, lang=sys.argv[1]).plot().figure.savefig(sys.argv[2], dpi=120)

figures: .venv/has-dev
	$(BIN)/python -c '$(DRAW)' en docs/winning-turns.png
	$(BIN)/python -c '$(DRAW)' zh docs/winning-turns.zh.png
	$(BIN)/python -m tests.reports.akb.play.picture

# PRUNE=1 also deletes the translations that nothing uses any more.
messages: .venv/has-dev
	$(BIN)/python -m tests.cards.catalogue $(if $(PRUNE),--prune)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev .venv/has-bench
	for benchmark in $(basename $(notdir $(wildcard benchmarks/[a-z]*.py))); do \
		$(BIN)/python -m benchmarks.$$benchmark || short="$$short $$benchmark"; done; \
		[ -z "$$short" ] || { echo "Short of their goals:$$short"; exit 1; }

wheel: .venv/has-dev
	rm -rf dist
	$(BIN)/python -m build --wheel

$(BIN)/pip:
	$(if $(PYTHON),,$(error Python 3.11 or newer is needed, and none was found))
	$(PYTHON) -m venv .venv

.venv/has-senbatsu: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	touch $@

.venv/has-dev .venv/has-bench: .venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	touch $@ .venv/has-senbatsu
