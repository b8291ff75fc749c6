version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - exhaustive
    - gocritic
    - lll
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    exhaustive:
      # A switch on a shape must name every one. Those on these types single out a few values.
      ignore-types: \.(Action|Code|Name|Op|Status)$
    lll:
      line-length: 120
  exclusions:
    rules:
      # A test's table has one case to a line, however long.
      - path: _test\.go
        linters: [lll]
      # These tests misspell keys on purpose.
      - path: validator/.*_test\.go
        linters: [misspell]
      # The newest protocol deprecates roots, but today's hosts name their project's folder by them.
      - path: server/mcpserver/
        text: "the roots feature is deprecated"

formatters:
  enable:
    - gofmt
