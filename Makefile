PYTHON ?= python3
BIN := .venv/bin
BUILD_TOOLS := .venv/build-tools
INSTALLED := .venv/installed
COMPILED := .venv/compiled
ESLINT := node_modules/.bin/eslint
HOT_PATH := $(shell find engine -name '*.pxd')
# The tests start hundreds of processes, each of which would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE
# Many tests wait for a process or a browser, so three workers pay even on two cores.
PYTEST := $(BIN)/pytest -n 3 --dist worksteal

.PHONY: studio test test-browser test-install lint format site zensical bench sanitize engine ready clean

studio: engine  ## Browse the catalog, and author and vet scenarios
	$(BIN)/dicechess studio

test: engine  ## Run each scenario by name, then the example's, the other tests, then the engine's tests uncompiled
	$(BIN)/pytest -v scenarios
	$(BIN)/pytest -q examples/two-dice
	$(PYTEST) -q tests --ignore tests/browser
	DICECHESS_PURE=1 $(PYTEST) -q scenarios tests/engine

test-browser: engine  ## Drive the catalog and the studio in Chromium and Firefox
	$(PYTEST) -q tests/browser

test-install: $(INSTALLED)  ## Install the last commit afresh; FROM=wheel, sdist, git, compiler or lowest
	$(BIN)/pytest -v tests/install/check_install.py -k '$(FROM)'

lint: engine $(ESLINT)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(ESLINT) --max-warnings 0
	node_modules/.bin/tsc

format: $(INSTALLED)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

site: engine  ## Write the manual and the catalog to site/, and with npm the studio
	SITE_STUDIO=$(if $(shell command -v npm),true,false) NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --strict

zensical: engine  ## Build the manual and the catalog with Zensical
	$(BIN)/dicechess build --pages docs/catalog --coverage
	$(BIN)/zensical build --strict --clean

bench: engine  ## Measure the engines against their targets
	$(BIN)/python -m benchmarks

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-wrapv
sanitize: $(INSTALLED)  ## Run the compiled engine under AddressSanitizer and UBSan; needs gcc
	CFLAGS='$(SANITIZERS)' LDFLAGS='$(SANITIZERS)' $(BIN)/python setup.py -q \
		build --build-lib build/sanitized/lib --build-temp build/sanitized/temp
	find build/sanitized/lib -name '*.so' -exec touch {} +
	LD_PRELOAD="$$(gcc -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 \
		PYTHONMALLOC=malloc PYTHONPATH=build/sanitized/lib DICECHESS_NO_SKIPS=1 \
		DICECHESS_BOARDS=5000 $(BIN)/pytest -q --capture=sys tests/engine

# Installing and compiling take as long as each other, so they run side by side.
# Nothing else may, or `make -j test sanitize` would install twice at once.
ifneq ($(MAKECMDGOALS),ready)
.NOTPARALLEL:
endif
engine:
	@$(MAKE) --no-print-directory -j2 ready

ready: $(INSTALLED) $(COMPILED)
	@:

# The files are touched because a build that finds nothing to do leaves them older than an
# unchanged source that git has rewritten, and the tests would take them for stale.
$(COMPILED): $(BUILD_TOOLS) $(HOT_PATH) $(wildcard $(HOT_PATH:.pxd=.py))
	find engine -name '*.so' -delete
	$(BIN)/python setup.py -q build_ext --inplace --build-lib build/lib --build-temp build/temp
	find engine -name '*.so' -exec touch {} +
	touch $@

$(BUILD_TOOLS): pyproject.toml setup.py constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt setuptools Cython
	touch $@

$(INSTALLED): $(BUILD_TOOLS)
	DICECHESS_PURE=1 $(BIN)/pip install -q --disable-pip-version-check -c constraints.txt \
		--no-build-isolation -e '.[studio,dev]'
	touch $@

$(ESLINT): package-lock.json
	npm ci --silent --no-audit --no-fund
	touch $@

clean:
	find engine -name '*.so' -delete
	rm -rf build dist site docs/catalog .cache *.egg-info $(COMPILED)
