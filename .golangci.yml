version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    rules:
      # These tests misspell keys on purpose.
      - path: validator/.*_test\.go
        linters: [misspell]

formatters:
  enable:
    - gofmt
