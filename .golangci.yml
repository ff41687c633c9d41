version: "2"

run:
  build-tags: [outside, thorough]

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, misspell, nilerr, nolintlint, revive, unconvert, usetesting]
  settings:
    usetesting:
      # A sandbox test needs folders that other users can enter, which t.TempDir's are not.
      os-mkdir-temp: false
    # The import rules of docs/architecture.md.
    depguard:
      rules:
        judge:
          files: ["**/judge/**", "!$test"]
          deny:
            - {pkg: github.com/duipai-oj/duipai/server, desc: the judge knows nothing of the site}
            - {pkg: github.com/duipai-oj/duipai/reference, desc: the judge knows no particular problem}
        built-in-problems:
          files: ["!**/cmd/duipai/**", "!**/problems/**", "!$test"]
          deny:
            - {pkg: github.com/duipai-oj/duipai/problems, desc: only cmd/duipai lists the built-in problems}
        gorm:
          files: ["!**/server/internal/store/**"]
          deny:
            - {pkg: gorm.io, desc: all GORM and SQL is in store}
        gin:
          files: ["!**/server/*.go", "!**/server/internal/web/**", "!**/server/internal/api/**"]
          deny:
            - {pkg: github.com/gin-gonic/gin, desc: "only server, web and api know of Gin"}
        sandbox:
          files: ["**/judge/internal/sandbox/**"]
          list-mode: lax
          allow: [github.com/duipai-oj/duipai/judge/phrase]
          deny:
            - {pkg: github.com/duipai-oj/duipai, desc: the sandbox imports nothing of ours but bilingual messages}
  exclusions:
    rules:
      - {path: _test\.go, linters: [revive], text: "^(unused-parameter|empty-block|dot-imports):"}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
