GOLANGCI_LINT := bin/golangci-lint-v2.15.0
VSCODE := bin/code-server-4.139.1
NODE_MODULES := web/node_modules/.package-lock.json
APT_INSTALL := [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq && apt-get install -y -qq
BROWSER_TESTS = node --import tsx --test --test-reporter=spec --test-name-pattern='$(or $(ONLY),.)'

.PHONY: build bundle third-party dist demo test test-go test-wasm test-browser test-release test-browsers test-firefox test-hosts lint bench fuzz screenshots chromium firefox-esr webkit hyperfine time wrk tmux ip

## build: bin/askform. Needs only Go.
build: bundle
	go build -o bin/askform ./cmd/askform

## bundle: rebuild web/dist if its sources have changed. Needs only Go.
bundle:
	go run ./internal/build/bundle

## third-party: rebuild the copies of CodeMirror, highlight.js and Mermaid, after a change to their packages. Needs Node.js.
third-party: $(NODE_MODULES)
	cd web && node --import tsx third_party/build.ts

## dist: the archives and the npm package, in dist/. Needs only Go. Pass flags as ARGS, such as ARGS=-npm-name=@scope/askform.
dist: bundle
	go run ./internal/build/release $(ARGS)

## demo: open the playground. Pass flags as ARGS, such as ARGS=--no-open.
demo: build
	bin/askform preview $(ARGS)

## test: every test. Installs the npm packages, and Chromium and tmux where it can.
test: test-go test-wasm test-browser test-release

test-go: bundle
	go test $(GOTESTFLAGS) ./...

# What the module judges with, compiled as it is there. Go's runner has little room for an environment.
test-wasm: bundle
	GOOS=js GOARCH=wasm go test -exec="env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" \
	  ./schema ./validator ./internal/session ./surface ./internal/surface/...

test-browser: build $(NODE_MODULES) chromium tmux
	cd web && npm test

test-release: build $(NODE_MODULES) web/test/apps/node_modules/.package-lock.json chromium
	rm -rf bin/release
	go run ./internal/build/release -out bin/release -platforms $$(go env GOOS)/$$(go env GOARCH)
	cd web && node --import tsx --test --test-reporter=spec test/release.ts test/apps/*.test.ts

## test-browsers: every example on each engine, in Firefox and WebKitGTK. Installs them where it can. ONLY=regexp picks tests.
test-browsers: test-firefox webkit
	cd web && xvfb-run -a $(BROWSER_TESTS) test/webkit.ts

## test-firefox: the Firefox half of test-browsers. FIREFOX names another than Firefox ESR.
test-firefox: build $(NODE_MODULES) $(if $(FIREFOX),,firefox-esr)
	cd web && $(BROWSER_TESTS) test/firefox.ts

## test-hosts: the six real hosts, against a scripted model, with only loopback. Linux only. ONLY=regexp picks tests.
test-hosts: build $(NODE_MODULES) web/test/hosts/node_modules/.package-lock.json $(VSCODE) chromium tmux ip
	cd web && unshare --map-root-user --net sh -c 'ip link set lo up && exec "$$@"' sh \
	  node --import tsx --test --test-concurrency=2 --test-timeout=900000 --test-reporter=spec --test-name-pattern='$(or $(ONLY),.)' test/hosts/*.test.ts

## lint: the linters on all code, and the type checkers, with Go for both targets.
lint: bundle $(NODE_MODULES) $(GOLANGCI_LINT)
	go build ./...
	GOOS=js GOARCH=wasm go build -o /dev/null ./wasm
	$(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./wasm/...
	cd web && node --import tsx third_party/build.ts --check
	cd web && npm run types && npm run lint

## bench: the figures of docs/performance.md, beside the peers. Linux only. ONLY=regexp picks parts.
bench: build $(NODE_MODULES) web/bench/node_modules/.package-lock.json chromium hyperfine time wrk
	@cd web && node --import tsx bench/main.ts

## fuzz: each parser for FUZZTIME. What fails is saved in testdata/fuzz, and is a test from then on.
FUZZTIME := 3m
fuzz:
	go test ./schema -run none -fuzz FuzzParseJSON -fuzztime $(FUZZTIME) -fuzzminimizetime 200x
	go test ./internal/content -run none -fuzz FuzzParse -fuzztime $(FUZZTIME) -fuzzminimizetime 200x
	go test ./internal/content -run none -fuzz FuzzDiff -fuzztime $(FUZZTIME) -fuzzminimizetime 200x
	for target in $$(go test ./surface -list Fuzz | grep ^Fuzz); do \
	  go test ./surface -run none -fuzz $$target -fuzztime $(FUZZTIME) -fuzzminimizetime 200x || exit 1; \
	done

## screenshots: pictures of every example, in web/screenshots. ONLY=regexp picks some.
screenshots: build $(NODE_MODULES) chromium tmux
	cd web && node --import tsx --test test/screenshots.ts

chromium: $(NODE_MODULES)
	@cd web && node --import tsx test/support/chromium.ts 2>/dev/null \
	  || { [ -z "$$CHROMIUM" ] && $(APT_INSTALL) chromium fonts-noto-core; } \
	  || { echo "Install Chromium or Google Chrome, or set CHROMIUM to its path." >&2; exit 1; }
	@[ -n "$$CHROMIUM" ] || which chromium-headless-shell >/dev/null || { $(APT_INSTALL) chromium-headless-shell; } \
	  || echo "Without chromium-headless-shell the tests use the whole browser, and take longer." >&2

firefox-esr hyperfine time wrk:
	@which $@ >/dev/null || { $(APT_INSTALL) $@; } || { echo "Install $@." >&2; exit 1; }

webkit:
	@{ which WebKitWebDriver && which xvfb-run; } >/dev/null || { $(APT_INSTALL) webkit2gtk-driver xvfb xauth; } \
	  || { echo "Install WebKitGTK's WebDriver, and Xvfb." >&2; exit 1; }

tmux ip:
	@which $@ >/dev/null || { $(APT_INSTALL) tmux iproute2; } || { echo "Install tmux and iproute2." >&2; exit 1; }

# The lock file has opencode for Linux alone, and npm ci refuses one that leaves out a platform. Only two hosts need
# their install scripts. Those of Gemini CLI's optional parts would fetch from outside the registry, or need a compiler.
web/test/hosts/node_modules/.package-lock.json: web/test/hosts/package-lock.json
	cd web/test/hosts && npm install --no-save --no-audit --no-fund --ignore-scripts
	cd web/test/hosts && npm rebuild @anthropic-ai/claude-code opencode-ai

# VS Code, as code-server, with the Node.js that it needs. Its chat needs none of the native modules, so none is built.
$(VSCODE):
	@command -v micromamba >/dev/null || { echo "Install micromamba, which fetches Node.js 24 for VS Code." >&2; exit 1; }
	rm -rf $@.new bin/code-server && mkdir -p $@.new
	cd $@.new && tar -xzf "$$(npm pack --silent $(subst server-,server@,$(@F)))" --strip-components=1
	for part in . lib/vscode lib/vscode/extensions; do \
	  (cd $@.new/$$part && npm install --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error) || exit 1; \
	done
	micromamba create --yes --quiet --prefix $(CURDIR)/$@.new/runtime --channel conda-forge nodejs=24
	mv $@.new $@ && ln -s $(@F) bin/code-server

%/node_modules/.package-lock.json: %/package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20.19 or later, with npm." >&2; exit 1; }
	cd $* && npm ci --no-audit --no-fund

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(@:bin/golangci-lint-%=%)
	mv bin/golangci-lint $@
