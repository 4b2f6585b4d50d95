version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, nilerr, rowserrcheck, unconvert]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]
