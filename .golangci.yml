version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    exhaustive:
      check: [switch, map]
      default-signifies-exhaustive: true
  exclusions:
    rules:
      # These tests misspell keys on purpose.
      - path: validator/.*_test\.go
        linters: [misspell]

formatters:
  enable:
    - gofmt
