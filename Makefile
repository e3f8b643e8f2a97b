export CGO_ENABLED = 0

VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

.PHONY: build generate lint test soak fuzz stored-data bench screenshots dist windows macos linux install uninstall

build:
	go build -trimpath -ldflags "-X coverdisk/engine/cli.version=$(VERSION)" -o coverdisk .

generate:
	go generate ./...

# The tags of tests that write files, and so run only when asked.
WRITERS = keeprelease,record,shots

# The tools spend much of their time collecting garbage.
lint: export GOGC = 400
lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "needs gofmt: $$unformatted"; exit 1; }
	go vet -tags $(WRITERS) ./...
	go vet -tags ebitenginevmguest ./engine/audio/speaker
	go tool staticcheck -tags $(WRITERS) ./...
	go -C packaging vet .
	staticcheck=$$(go tool -n staticcheck) && cd packaging && $$staticcheck .

# Play tests run the program as another process, which Go's test cache cannot see.
# Vetting is lint's job.
test:
	go test -count=1 -vet=off ./...
	go -C packaging test -count=1 -vet=off .

# The full version of each test that has a quick one, Life's ARM kernel under Debian's
# qemu-user, and then the fuzzers.
soak:
	COVERDISK_SOAK=1 go test -count=1 -p 1 -timeout 0 -v ./engine/playtest/whole ./engine/store ./engine/audio/... ./scenes/sampler
	GOARCH=arm64 go test -count=1 -exec qemu-aarch64 ./scenes/life/kernel ./scenes/life/universe
	$(MAKE) fuzz

# Go fuzzes one target at a time. Left to itself, it spends most of a run on
# shortening inputs that did no harm.
FUZZ = .
FUZZTIME = 5m
fuzz:
	@grep -ro --include='*_test.go' '^func Fuzz[A-Za-z]*' . | sed 's|/[^/]*:func | |' | sort | grep -E '$(FUZZ)' | \
	while read -r package target; do \
		echo "$$package $$target"; \
		go test $$package -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x || exit 1; \
	done

# Keeps what this release stores, for every later one to open.
stored-data:
	@test -n "$(RELEASE)" || { echo "usage: make stored-data RELEASE=NUMBER"; exit 2; }
	KEEP=engine/store/testdata/release-$(RELEASE) go test -count=1 -tags keeprelease -run KeepThisRelease ./engine/playtest/whole

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 1x -timeout 60m ./...

# Keeps the pictures that the docs show. The moving one needs ffmpeg.
screenshots:
	@shots=$$(mktemp -d) && COVERDISK_SHOTS=$$shots go test -count=1 -tags shots -bench StageFrames -benchtime 1x ./engine/playtest/whole ./scenes/... && \
	for name in $$(grep -oh 'pictures/[a-z0-9-]*\.png' README.md docs/*.md | sort -u); do \
		cp $$shots/$${name#pictures/} docs/$$name || exit 1; \
	done && ffmpeg -loglevel error -y -framerate 12 -i $$shots/reel-%03d.png \
		-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' docs/pictures/reel.gif && rm -r $$shots

# A whole set of packages replaces the last. Each of them rewrites the checksums.
.NOTPARALLEL:
dist:
	rm -rf dist
	$(MAKE) windows macos linux

windows macos linux install uninstall:
	go -C packaging run . $@ $(VERSION)
