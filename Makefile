PYTHON ?= python3
BIN := .venv/bin
UV := .uv/bin/uv

.PHONY: run install test lint docs pins

run: install
	$(BIN)/interviewer dashboard --sample

install: .venv/.installed

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/python -m pip install --quiet uv

# uv finds the Python that .python-version names, or downloads it. ONNX Runtime has no build for 3.15 yet.
.venv/pyvenv.cfg: .python-version | $(UV)
	$(UV) venv --clear --seed

.venv/.installed: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(UV) pip install --compile-bytecode --python $(BIN)/python --constraint constraints.txt --editable .
	touch $@

.venv/.dev: .venv/.installed
	$(UV) pip install --compile-bytecode --python $(BIN)/python --constraint constraints.txt --editable '.[dev]'
	touch $@

test: .venv/.dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.dev
	$(BIN)/python scripts/generate_docs.py

pins: $(UV)
	$(UV) pip compile pyproject.toml --all-extras --universal --upgrade --no-header --no-annotate --quiet --output-file constraints.txt
