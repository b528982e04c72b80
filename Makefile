PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
SOURCES = pyproject.toml meson.build $(shell find src -name __pycache__ -prune -o -print)
KERNEL_TESTS = tests/test_kernel.py tests/test_arrays.py tests/test_tally.py tests/test_equity.py \
	tests/test_games_kernel.py tests/test_games_equity.py tests/test_games_counting.py \
	tests/test_columns.py
PARALLEL = -n auto --maxprocesses 4 --dist worksteal

.PHONY: demo test lint sanitize bench clean

demo: $(VENV)/installed
	$(BIN)/pokerhands rank AS 2D AC 2H 2C --explain
	mkdir -p build
	$(BIN)/pokerhands deal 1000 --players 2 --seed 1 > build/deals.txt
	$(BIN)/pokerhands tally build/deals.txt
	$(BIN)/pokerhands count

test: $(VENV)/with-test $(VENV)/installed
	$(BIN)/pytest $(PARALLEL) $(TESTS)

lint: $(VENV)/with-lint $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/clang-format --dry-run --Werror src/kernel/*.[ch]
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs GCC on Linux. Python leaks by design at exit, so leaks are not reported.
sanitize: $(VENV)/with-test
	rm -rf build/sanitized
	CC=gcc CFLAGS="-fno-sanitize-recover=all -g" $(BIN)/pip install -q --no-deps \
		--target build/sanitized -Csetup-args=-Db_sanitize=address,undefined .
	LD_PRELOAD=$$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 \
		PYTHONMALLOC=malloc PYTHONPATH=$(CURDIR)/build/sanitized \
		$(BIN)/pytest $(PARALLEL) --capture=sys $(KERNEL_TESTS)

BENCHMARKS ?= ranking counting equity games tables web
bench: $(VENV)/with-bench $(VENV)/installed
	for name in $(BENCHMARKS); do $(BIN)/python benchmarks/$$name.py || exit; done

clean:
	rm -rf $(VENV) build dist

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install -q .
	touch $@

# This builds the package too.
$(VENV)/with-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q ".[$*]"
	touch $@ $(VENV)/installed
