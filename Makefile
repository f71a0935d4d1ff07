# Shortcuts for the presets in CMakePresets.json. Each first installs the tools that it lacks: see docs/building.md.

SCENARIO := examples/scenarios/million.toml
SUITE :=
CMAKE_ARGS :=
JOBS := $(shell getconf _NPROCESSORS_ONLN)

configure = cmake --preset $(1) --log-level=WARNING $(CMAKE_ARGS)
compile = $(call configure,$(1)) && cmake --build --preset $(1) --parallel $(JOBS)

.PHONY: build run test bench sanitize tsan lint format clean help
.NOTPARALLEL:

build: ## Build the libraries and the brigade command in build/release
	@scripts/install-tools build scenario
	$(call compile,release)

run: build ## Run a million workers, or SCENARIO=file.toml
	build/release/cli/brigade run "$(SCENARIO)"

test: ## Run the tests
	@scripts/install-tools build scenario test
	@scripts/install-entt
	$(call compile,test)
	ctest --preset test --parallel $(JOBS)

bench: ## Run the benchmarks, or only SUITE=name
	@scripts/install-tools build bench
	@scripts/install-entt
	$(call compile,benchmarks)
	build/benchmarks/bench/brigade_bench $(SUITE)

sanitize: ## Run the tests under ASan and UBSan, with assertions
	@scripts/install-tools build scenario test bench sanitize
	@scripts/install-entt
	$(call compile,sanitize)
	ctest --preset sanitize --parallel $(JOBS)

tsan: ## Run the tests of the state machines under ThreadSanitizer
	@scripts/install-tools build scenario test sanitize
	@scripts/install-entt
	$(call compile,tsan)
	ctest --preset tsan --parallel $(JOBS)

lint: ## Check all code with clang-format, clang-tidy and ShellCheck
	@scripts/install-tools build scenario test bench format lint
	@scripts/install-entt
	shellcheck .ci/run scripts/*
	scripts/list-code | xargs clang-format-19 --dry-run --Werror
	$(call configure,lint)
	scripts/run-clang-tidy build/lint $(JOBS)

format: ## Format all code in place
	@scripts/install-tools format
	scripts/list-code | xargs clang-format-19 -i

clean: ## Remove build/
	rm -rf build

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile
