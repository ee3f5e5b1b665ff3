PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint test-image

run: $(VENV)/.installed
	@$(BIN)/okey

test: $(VENV)/.installed-test node_modules/.package-lock.json
	$(BIN)/pytest --quiet --numprocesses 4 --dist worksteal

# Not part of CI: it takes minutes, and needs root, buildah and debootstrap.
test-image:
	tests/hosting/image.sh

lint: $(VENV)/.installed-lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

$(VENV)/.installed: pyproject.toml constraints.txt | $(VENV)/.created
	@echo "Installing Okey into $(VENV)..."
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-%: pyproject.toml constraints.txt | $(VENV)/.created
	@echo "Installing Okey and its $* tools into $(VENV)..."
	@$(INSTALL) --editable '.[$*]'
	@touch $@ $(VENV)/.installed

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Okey needs Python 3.11 or newer, and '$(PYTHON) --version' says: $$($(PYTHON) --version 2>&1)"; \
		echo "Install a newer one and name it, as in: make run PYTHON=python3.13"; exit 1; } >&2
	@$(PYTHON) -m venv $(VENV)
	@touch $@
