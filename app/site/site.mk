# Running, building and shipping the app. The Makefile at the top includes this file.

ADDR    ?= 127.0.0.1:8000
BASE    ?=
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
RELEASE := go run ./app/site/release

.PHONY: run build install site dist test-install icons browser-notice

# Not "go run", which would leave the server behind when make is terminated.
run:
	go build -o bin/run/ .
	@exec bin/run/tilemind --addr '$(ADDR)'

build:
	$(RELEASE) build -version '$(VERSION)' -out bin

# Into PREFIX/bin if it is set, and otherwise where "go install" puts commands. Some shells leave a ~ in PREFIX=~.
install:
	$(RELEASE) install -version '$(VERSION)' $(if $(PREFIX),-out '$(DESTDIR)$(patsubst ~%,$(HOME)%,$(PREFIX))/bin')

site:
	$(RELEASE) site -base '$(BASE)' -out site

# PLATFORMS=linux/amd64,darwin/arm64 picks some of the six.
dist:
	$(RELEASE) dist -version '$(VERSION)' -out dist $(if $(PLATFORMS),-platforms '$(PLATFORMS)')

test-install:
	go test -tags install -count 1 -timeout 30m -run Install ./app/e2e

# The PNG icons are committed. Redrawing them after a change to icon.svg needs rsvg-convert and ImageMagick.
# A maskable icon fills its square and keeps the tile inside the middle circle.
MASKABLE := sed -e 's/ rx="112"//' -e 's/id="tile"/transform="translate(46 46) scale(.82)"/' web/icons/icon.svg
icons:
	for n in 192 512; do rsvg-convert -w $$n -o web/icons/icon-$$n.png web/icons/icon.svg || exit; done
	for n in 180 512; do $(MASKABLE) | rsvg-convert -w $$n -o web/icons/maskable-$$n.png || exit; done
	mogrify -strip +dither -colors 96 web/icons/*.png

# "go test" hides what a passing package prints, and with it the news that there was no browser.
browser-notice:
	@go run ./app/e2e/internal/browser/notice
