.PHONY: help build judge test

GOFLAGS_BUILD := -buildvcs=false -trimpath

build: ## build .bin/judge
	@CGO_ENABLED=0 go build $(GOFLAGS_BUILD) -o .bin/judge ./judge
