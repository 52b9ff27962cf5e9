version: "2"
linters:
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
