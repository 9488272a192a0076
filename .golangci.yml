version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nolintlint, revive, rowserrcheck, sqlclosecheck, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      # Closing what was only read, and removing a leftover, have nothing to report.
      exclude-functions:
        - (*os.File).Close
        - (*database/sql.DB).Close
        - (*database/sql.Rows).Close
        - (*github.com/gofrs/flock.Flock).Close
        - os.Remove
        - os.RemoveAll
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
