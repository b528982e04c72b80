PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
SOURCES = pyproject.toml meson.build $(shell find backend src -name __pycache__ -prune -o -print)
KERNEL_TESTS = tests/kernel tests/arrays tests/files/test_tally.py \
	tests/counting/test_games_counting.py \
	$(patsubst %,tests/equity/test_%.py,equity games_equity sampling bulk omaha_duels opponents)
PARALLEL = -n auto --maxprocesses 4 --dist worksteal
# The build's tools and objects are kept, so that only C that has changed is compiled again.
INSTALL = PATH="$(abspath $(BIN)):$$PATH" pip install -q --no-compile --no-build-isolation

# Installs skip compiling to bytecode, so Python must be free to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint sanitize fuzz bench wheels clean
# Most targets install into one environment, and each uses every core by itself.
.NOTPARALLEL:
.PRECIOUS: $(VENV)/with-%

demo: $(VENV)/installed
	$(BIN)/pokerhands rank AS 2D AC 2H 2C --explain
	mkdir -p build
	$(BIN)/pokerhands deal 1000 --players 2 --seed 1 > build/deals.txt
	$(BIN)/pokerhands tally build/deals.txt
	$(BIN)/pokerhands count

test: $(VENV)/with-test $(VENV)/installed $(if $(POKERHANDS_TEST_ALL),node_modules)
	$(BIN)/pytest $(PARALLEL) $(TESTS)

lint: $(VENV)/with-lint $(VENV)/installed node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/clang-format --dry-run --Werror src/kernel/*.[ch] src/kernel/*/*.[ch] fuzz/*.c
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings

# Needs GCC on Linux. Python leaks by design at exit, so leaks are not reported. Recording a long
# trace of each allocation would take most of the time.
sanitize: $(VENV)/with-test
	rm -rf build/sanitized
	CC=gcc CFLAGS="-fno-sanitize-recover=all -g1" $(INSTALL) --no-deps --target build/sanitized \
		-Cbuild-dir=$(VENV)/sanitized-objects -Csetup-args=-Db_sanitize=address,undefined \
		-Csetup-args=-Doptimization=2 .
	LD_PRELOAD=$$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0:malloc_context_size=2 \
		PYTHONMALLOC=malloc PYTHONPATH=$(CURDIR)/build/sanitized \
		$(BIN)/pytest $(PARALLEL) --capture=sys -m 'not heavy' $(KERNEL_TESTS)

# Needs Clang with libFuzzer. Inputs, and any that fail, are kept in build/fuzz.
FUZZ ?= kernel cards range condition omaha pattern event exercise deals history pokernow table
SECONDS_EACH ?= 180
fuzz: $(FUZZ:%=fuzz-%)

FUZZING = -max_total_time=$(SECONDS_EACH) -timeout=20 -artifact_prefix=build/fuzz/ build/fuzz/$@
fuzz-kernel:
	mkdir -p build/fuzz/$@
	clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Isrc/kernel \
		fuzz/text.c src/kernel/hands/text.c -o build/fuzz/kernel
	build/fuzz/kernel -max_len=300 $(FUZZING)

fuzz-%: $(VENV)/with-fuzz $(VENV)/installed
	mkdir -p build/fuzz/$@
	$(BIN)/python fuzz/run.py $* -max_len=60 $(FUZZING)

BENCHMARKS ?= ranking counting ranges equity study bulk draws review games tables web compilers
bench: $(VENV)/with-bench $(VENV)/installed
	for name in $(BENCHMARKS); do $(BIN)/python benchmarks/$$name.py || exit; done

# Needs Linux and micromamba. TARGETS=macos-arm picks some.
wheels: $(VENV)/with-wheels
	PATH="$(abspath $(BIN)):$$PATH" python scripts/build_wheels.py $(TARGETS)

clean:
	rm -rf $(VENV) build dist node_modules wheelhouse

node_modules: package.json
	npm install --silent --no-package-lock
	touch $@

# The backend asks for Ninja, and for a compiler, only if the machine has none. -C needs pip 23.1.
$(VENV)/tools: pyproject.toml
	test -d $(VENV) || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("$<", "rb"))["build-system"]["requires"], sep="\n")' > $@.txt
	$(BIN)/pip install -q --no-compile -r $@.txt 'pip>=23.1'
	PYTHONPATH=backend $(BIN)/python -c 'import build_backend as b; print(*b.get_requires_for_build_wheel(), sep="\n")' >> $@.txt
	$(BIN)/pip install -q --no-compile -r $@.txt
	touch $@

$(VENV)/installed: $(SOURCES) $(VENV)/tools
	$(INSTALL) -Cbuild-dir=$(VENV)/objects .
	touch $@

# This builds the package too.
$(VENV)/with-%: $(VENV)/tools
	$(INSTALL) -Cbuild-dir=$(VENV)/objects ".[$*]"
	touch $@ $(VENV)/installed
