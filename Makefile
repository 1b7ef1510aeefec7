PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
# DATA is the folder of corpora and published data sets, for the targets that measure or rebuild.
DATA ?= data
FRENCH := $(DATA)/corpora/fr

.PHONY: demo test lint quality affectvec benchmarks starter-fr starter-en lexicons

$(VENV)/installed: setup.cfg
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

demo: $(VENV)/installed
	mkdir -p build/demo
	cd build/demo && $(BIN)/affectkit induce --method dlsa-svm --lang fr && $(BIN)/affectkit evaluate \
		&& $(BIN)/affectkit lookup désagrément

test: $(VENV)/installed
	$(BIN)/pytest

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

quality: $(VENV)/installed
	$(BIN)/python benchmarks/quality.py $(DATA)
	$(BIN)/python benchmarks/review.py $(DATA)

affectvec: $(VENV)/installed
	$(BIN)/python benchmarks/affectvec_paper.py $(DATA)

benchmarks: $(VENV)/installed
	$(BIN)/python benchmarks/speed.py $(DATA)

starter-fr: $(VENV)/installed
	$(BIN)/affectkit space build $(FRENCH)/eltec.txt.xz $(FRENCH)/eltec-ext1.txt.xz $(FRENCH)/chapitres.txt.xz \
		--lang fr --compact -o affectkit/data/fr

starter-en: $(VENV)/installed
	$(BIN)/python tools/build_english_starter.py
	$(BIN)/python tools/build_english_tone.py

lexicons: $(VENV)/installed
	$(BIN)/python tools/build_lexicons.py $(NAMES)
