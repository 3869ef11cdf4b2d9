.PHONY: build test

build:
	go build -trimpath -o bin/tilemind-cli ./cmd/tilemind-cli

test:
	go test ./...
