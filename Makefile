# Shortcuts for the presets in CMakePresets.json. Each first installs the tools that it lacks: see docs/building.md.

SCENARIO := examples/scenarios/million.toml
SUITE :=
CMAKE_ARGS :=
JOBS := $(shell getconf _NPROCESSORS_ONLN)

configure = cmake --preset $(1) --log-level=WARNING $(CMAKE_ARGS)
compile = $(call configure,$(1)) && cmake --build --preset $(1) --parallel $(JOBS)

.PHONY: build run test bench sanitize lint format clean help
.NOTPARALLEL:

build: ## Build the libraries and the brigade command in build/release
	@scripts/install-tools build scenario
	$(call compile,release)

run: build ## Run a million workers, or SCENARIO=file.toml
	build/release/cli/brigade run "$(SCENARIO)"

test: ## Run the tests
	@scripts/install-tools build scenario test
	$(call compile,test)
	ctest --preset test --parallel $(JOBS)

bench: ## Run the benchmarks, or only SUITE=name
	@scripts/install-tools build bench
	$(call compile,benchmarks)
	build/benchmarks/bench/brigade_bench $(SUITE)

sanitize: ## Run the tests under ASan and UBSan, with assertions
	@scripts/install-tools build scenario test bench sanitize
	$(call compile,sanitize)
	ctest --preset sanitize --parallel $(JOBS)

lint: ## Check all code with clang-format, clang-tidy and ShellCheck
	@scripts/install-tools build scenario test bench format lint
	shellcheck .ci/run scripts/*
	scripts/list-code | xargs clang-format-19 --dry-run --Werror
	$(call configure,lint)
	scripts/list-code | grep -E '\.c(pp)?$$' | xargs -n 1 -P $(JOBS) clang-tidy-19 --quiet -p build/lint

format: ## Format all code in place
	@scripts/install-tools format
	scripts/list-code | xargs clang-format-19 -i

clean: ## Remove build/
	rm -rf build

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile
