version: "2"
linters:
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
  exclusions:
    presets: [std-error-handling]
    rules:
      # It does not count //go:wasmexport as a use.
      - path: ^wasm/
        linters: [unused]
formatters:
  enable: [gofmt]
