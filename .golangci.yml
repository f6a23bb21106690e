version: "2"
linters:
  default: standard
  enable: [errorlint, unconvert]
  disable: [govet] # .ci/lint runs go vet itself
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
