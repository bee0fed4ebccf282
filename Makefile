# See docs/building.md.

BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev \
	libxinerama-dev libxi-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev libasound2-dev
TEST_PACKAGES := xvfb xdotool xsel libgl1-mesa-dri libglib2.0-bin shared-mime-info desktop-file-utils \
	magic-wormhole-transit-relay iproute2 chromium-headless-shell zbar-tools
LINUX_PACKAGES := dpkg-dev xz-utils librsvg2-bin
WINDOWS_PACKAGES := gcc-mingw-w64-x86-64 librsvg2-bin icoutils zip
FONT_PACKAGES := python3-fonttools fonts-noto-cjk
NEED := sh assets/packaging/need.sh

# Debian's own Python, which is the one that sees python3-fonttools.
PYTHON ?= /usr/bin/python3
NOTO ?= /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc

LINT_VERSION := 2.12.2
# Any golangci-lint of that version will do; otherwise it is built into bin/.
LINTER ?= $(shell golangci-lint version --short 2>/dev/null | grep -qx $(LINT_VERSION) \
	&& echo golangci-lint || echo bin/golangci-lint)

# $(call free-of,PATTERN,PACKAGES) is those of PACKAGES that depend on no import path that begins with PATTERN.
free-of = $(shell go list -f '{{.ImportPath}} {{join .Deps " "}}' $(2) | grep -Ev ' ($(1))' | cut -d ' ' -f 1)
# Fyne and the sound library take minutes to compile for -race. The tests of realwindow and realphone only drive another program, and i18n has no threads.
RACE_PACKAGES = $(filter-out %/realwindow %/realphone %/i18n,$(call free-of,fyne.io/|github.com/ebitengine/,./gui/internal/... ./core/session/...))
# The engine itself stays uninstrumented, since -race would slow its searches twentyfold. Its atomics must still be calls:
# the linker may take its copy of a generic type such as sync.Map for every package, and the detector then sees races in crypto/tls.
RACE_TEST := go test -race -vet=off -gcflags 'gomoku/ai/...=-race=false -d=ssa/intrinsics/off'
# Go 1.26 gives all timers of a synctest bubble one context of the detector, which crashes if two threads use it at once.
SYNCTEST_PACKAGES = $(shell go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' $(RACE_PACKAGES) | grep testing/synctest | cut -d ' ' -f 1)
# On Windows only Fyne's driver needs cgo.
WINDOWS_VET_PACKAGES = $(call free-of,github.com/go-gl/,./...)

.PHONY: run build test test-arm monkey lint bench budgets package package-linux package-windows font lint-version build-packages test-packages
# Two targets cannot install system packages at once.
.NOTPARALLEL:

run: build
	bin/gomoku

build: build-packages
	go build -o bin/ ./...

test: test-packages
	go test ./...
	$(RACE_TEST) $(filter-out $(SYNCTEST_PACKAGES),$(RACE_PACKAGES))
	$(RACE_TEST) -cpu 1 $(SYNCTEST_PACKAGES)
	CGO_ENABLED=0 go build ./core/... ./ai/... ./replay/...

# The NEON kernels, and the whole search by its signature, on an emulated Arm processor.
test-arm:
	sh assets/packaging/need.sh qemu-user
	GOARCH=arm64 go vet ./ai/internal/network
	GOARCH=arm64 go test -exec qemu-aarch64 ./ai/internal/network ./ai/internal/floats
	GOARCH=arm64 go test -exec qemu-aarch64 -run Signature ./ai/cmd/gomoku-lab

SEED ?= 1
STEPS ?= 20000
monkey: build-packages
	go test -race -count 1 -timeout 0 -v -run '^TestMonkey$$' ./gui -monkey.steps $(STEPS) -monkey.seed $(SEED)

lint: build-packages $(filter bin/%,$(LINTER))
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	go build ./...
	go vet ./...
	GOOS=windows CGO_ENABLED=0 go vet -gcflags 'all=-N -l' $(WINDOWS_VET_PACKAGES)
	$(LINTER) run ./...

bench: build-packages
	go test -run '^$$' -bench . ./...

budgets: test-packages
	@$(NEED) bovo dbus
	PATH="$$PATH:/usr/games" go test -run '^$$' -bench Budgets -benchtime 1x ./gui/internal/realwindow

package: package-linux package-windows

package-linux:
	@$(NEED) $(BUILD_PACKAGES) $(LINUX_PACKAGES)
	sh assets/packaging/linux.sh dist

package-windows:
	@$(NEED) $(WINDOWS_PACKAGES)
	sh assets/packaging/windows.sh dist

font:
	@$(NEED) $(FONT_PACKAGES)
	$(PYTHON) assets/font/cut.py "$(NOTO)" gui assets/font

bin/golangci-lint:
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)

lint-version:
	@echo $(LINT_VERSION)

build-packages:
	@$(NEED) $(BUILD_PACKAGES)

test-packages:
	@$(NEED) $(BUILD_PACKAGES) $(TEST_PACKAGES)
