# Each target sets up what it needs. docs/development.md describes them.

PYTHON ?= python3
BIN := .venv/bin
PLUGIN := tfe_mapper_qgis
ONE_THREAD := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
# Sorted by their count of tests, the slowest files would come last and leave cores idle.
ON_ALL_CORES := -q --numprocesses auto --dist loadfile --no-loadscope-reorder
# A space and letters outside the code page, on another drive than the source.
WINDOWS_FOLDER := C:/矿山 ação

.PHONY: demo test test-core test-qgis test-windows windows-demo windows-tests lint zip bench
.PHONY: reference catalogues models screenshots clean

demo: .venv/runs
	$(BIN)/tfe-mapper demo --output demo

test: test-core test-qgis

test-core: .venv/develops .venv/compiles-translations
	PATH="$$PATH:$(abspath $(BIN))" $(ONE_THREAD) $(BIN)/pytest $(ON_ALL_CORES)

test-qgis: .venv/compiles-translations
	scripts/test_qgis.sh

test-windows: | $(BIN)/python
	scripts/fetch_windows.sh
	scripts/in_windows.sh -c "import os; os.makedirs('$(WINDOWS_FOLDER)', exist_ok=True)"
	$(MAKE) --jobs 2 --keep-going --output-sync windows-demo windows-tests

windows-demo:
	scripts/in_windows.sh -m tfe_mapper demo --output "$(WINDOWS_FOLDER)/demo"

windows-tests:
	$(ONE_THREAD) scripts/in_windows.sh -m pytest $(ON_ALL_CORES) -p no:cacheprovider \
		--basetemp "$(WINDOWS_FOLDER)/tests" --ignore tests/packaging $(ARGS)

# mypy needs the root under the plugin's name, so that the provider's imports have a parent.
lint: .venv/develops
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/flake8 --select QGS1,QGS4 __init__.py processing_provider
	link=$$(mktemp -d) && trap 'rm -r "$$link"' EXIT && ln -s "$(CURDIR)" "$$link/$(PLUGIN)" && \
		cd "$$link" && "$(CURDIR)/$(BIN)/mypy" --config-file $(PLUGIN)/pyproject.toml \
		--cache-dir "$(CURDIR)/.mypy_cache" -p $(PLUGIN).tfe_mapper -p $(PLUGIN).processing_provider

zip: .venv/compiles-translations
	PATH="$$PATH:$(abspath $(BIN))" $(BIN)/python scripts/build_zip.py dist

bench: .venv-bench/runs
	.venv-bench/bin/python -m benchmarks $(ARGS)

reference: .venv/runs
	$(BIN)/python -m scripts.build_reference

catalogues: .venv/runs
	$(BIN)/python -m scripts.update_catalogues

models:
	QT_HASH_SEED=0 scripts/in_qgis.sh system -m scripts.build_models

screenshots:
	scripts/in_qgis.sh conda -m scripts.screenshots

clean:
	rm -rf .venv .venv-bench .qgis .windows .*_cache dist demo

%/bin/python:
	$(PYTHON) -m venv $*

.venv/runs: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/develops: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/runs

.venv/compiles-translations: | $(BIN)/python
	lrelease -version >/dev/null 2>&1 || $(BIN)/python -m pip install --quiet pyside6-essentials
	touch $@

.venv-bench/runs: pyproject.toml | .venv-bench/bin/python
	.venv-bench/bin/python -m pip install --quiet --editable ".[bench]"
	touch $@
