VERSION ?= $(shell git describe --tags 2>/dev/null)
TARGETS := $(foreach os,linux darwin windows,$(os)-amd64 $(os)-arm64)
LDFLAGS := -s -w $(if $(VERSION),-X minesweeper/internal/cli.tag=$(VERSION))
SHA256  := $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

.PHONY: test bench demo dist

test:
	go test ./...

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 5s ./...

# The README's recording and picture. Needs Xvfb, kitty 0.41 or later, xdotool, ffmpeg and the DejaVu fonts.
demo:
	go build -o dist/demo .
	go run ./internal/dev/demo $(CURDIR)/dist/demo docs
	rm dist/demo

# An archive for each system in dist/, with the binary, the manual and the licence notices. Needs tar and zip.
dist:
	rm -rf dist
	set -e; for target in $(TARGETS); do \
		name=minesweeper-$$target; \
		mkdir -p dist/$$name; \
		CGO_ENABLED=0 GOOS=$${target%-*} GOARCH=$${target#*-} go build -trimpath -ldflags '$(LDFLAGS)' -o dist/$$name/ .; \
		go run ./internal/dev/notices $${target%-*} $${target#*-} > dist/$$name/THIRD-PARTY-NOTICES.txt; \
		cp -R README.md docs dist/$$name; \
		case $$target in \
			windows-*) (cd dist && zip -qr $$name.zip $$name) ;; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name ;; \
		esac; \
		rm -r dist/$$name; \
	done
	cd dist && $(SHA256) *.tar.gz *.zip > SHA256SUMS
