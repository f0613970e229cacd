# Each target makes the virtual environment that it needs, under .venv/.
PYTHON ?= python3
# A test process for each core, up to a limit that spares memory. ARGS=-n0 runs in one.
PARALLEL = -n auto --maxprocesses 8 --dist worksteal
# Where a virtual environment keeps its programs.
BIN = $(if $(filter Windows_NT,$(OS)),Scripts,bin)
# Where the browser game is published: an app's links lead there, and a link's preview needs it.
SITE_OPTION = $(if $(SITE_URL),--site-url '$(SITE_URL)')

.PHONY: play test test-sweeps test-system test-web lint bench soak screenshots messages clean
.PHONY: web serve web-offline serve-offline test-browsers test-windows
.PHONY: app wheel check-tag test-apps lint-workflows

play: .venv/play/ready
	.venv/play/bin/python main.py $(ARGS)

test: .venv/test/ready
	.venv/test/bin/python -m pytest $(PARALLEL) -m 'not sweep' $(ARGS)

# The other sizes and languages of the slow tests, of which `test` runs one each.
test-sweeps: .venv/test/ready
	.venv/test/bin/python -m pytest $(PARALLEL) -m sweep $(ARGS)

# A real window and a real install. Needs Xvfb, xdotool, git and a package index.
test-system: .venv/test/ready
	.venv/test/bin/python -m pytest tests/system $(ARGS)

# Windows Python under Wine. Needs Wine, Xvfb, xdotool and micromamba.
test-windows: .venv/test/ready
	.venv/test/bin/python -m tools.check_windows $(ARGS)

# Builds the Linux and Windows apps, and plays them. Needs those too, xclip and desktop-file-utils.
test-apps: .venv/test/ready
	.venv/test/bin/python -m pytest tests/apps $(ARGS)

# Needs Debian, Chromium and micromamba; see docs/web.md.
test-web: .venv/test-web/ready
	.venv/test-web/bin/python -m pytest tests/web $(ARGS)

# Needs those too, and Firefox, WebKitGTK, Xvfb, xdotool and xclip.
test-browsers: .venv/test-web/ready
	.venv/test-web/bin/python -m pytest tests/browsers $(ARGS)

# The stand-alone game for this system, into dist/; see docs/releasing.md.
app: .venv/app/ready
	.venv/app/$(BIN)/python -m tools.build_app $(SITE_OPTION)

wheel: .venv/play/ready
	.venv/play/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps -w dist .

check-tag:
	@$(PYTHON) -c 'import game, sys; tag = "v" + game.__version__; sys.exit(sys.argv[1] != tag and f"the tag of this version is {tag}")' '$(TAG)'

web: .venv/web/ready
	.venv/web/bin/python -m tools.build_web $(SITE_OPTION) $(if $(RUNTIME),--runtime '$(RUNTIME)') $(if $(KIOSK),--kiosk '$(KIOSK)')

serve: web
	.venv/web/bin/python -m tools.serve_web $(ARGS)

# The first build needs Debian and micromamba; see docs/web.md.
web-offline: .venv/web/ready
	.venv/web/bin/python -m tools.build_web --offline $(SITE_OPTION) $(if $(KIOSK),--kiosk '$(KIOSK)')

serve-offline: web-offline
	.venv/web/bin/python -m tools.serve_web --offline $(ARGS)

lint: .venv/lint/ready
	.venv/lint/bin/ruff check .
	.venv/lint/bin/ruff format --check .
	.venv/lint/bin/mypy

lint-workflows: .venv/actionlint/bin/actionlint
	$< .github/workflows/*.yml

.venv/actionlint/bin/actionlint:
	micromamba create --yes --quiet --prefix '$(CURDIR)/.venv/actionlint' --override-channels -c conda-forge actionlint

# Needs Xvfb, Tatham's sgt-slant, and what test-web needs. ARGS names the parts to run.
bench: .venv/test-web/ready
	.venv/test-web/bin/python -m tools.bench.runner $(ARGS)

soak: .venv/kiosk/ready .venv/test-web/ready
	.venv/kiosk/bin/python -m tools.soak $(ARGS)
	.venv/test-web/bin/python -m tools.soak_web

screenshots: .venv/test/ready
	.venv/test/bin/python -m tools.screenshots

messages: .venv/test/ready
	.venv/test/bin/python -m tools.messages

clean:
	rm -rf .venv build dist

# The folder's name is the extra in pyproject.toml to install.
.venv/%/ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Slant needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv/$*
	.venv/$*/$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[$*]'
	@touch $@
