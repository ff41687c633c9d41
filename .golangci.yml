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
          files:
            - "!**/server/*.go"
            - "!**/server/internal/api/**"
            - "!**/server/internal/web/*.go"
            - "!**/server/internal/web/kit/**"
          deny:
            - {pkg: github.com/gin-gonic/gin, desc: "only server, api, web and its kit know of Gin"}
        pages:
          files: ["**/server/internal/web/*/*.go"]
          list-mode: lax
          allow:
            - github.com/duipai-oj/duipai/server/internal/web/kit
            - github.com/duipai-oj/duipai/server/internal/web/parts
            - github.com/duipai-oj/duipai/server/internal/web/draw
            - github.com/duipai-oj/duipai/server/internal/web/form
            - github.com/duipai-oj/duipai/server/internal/web/prose
            - github.com/duipai-oj/duipai/server/internal/web/workspace
            - github.com/duipai-oj/duipai/server/internal/web/submissions
            - github.com/duipai-oj/duipai/server/internal/web/classes
          deny:
            - {pkg: github.com/duipai-oj/duipai/server/internal/web/, desc: a feature imports only what is made to be shared}
            - {pkg: github.com/duipai-oj/duipai/server/internal/site$, desc: a feature holds only the rules that it calls}
        sandbox:
          files: ["**/judge/internal/sandbox/**"]
          list-mode: lax
          allow: [github.com/duipai-oj/duipai/judge/phrase]
          deny:
            - {pkg: github.com/duipai-oj/duipai, desc: the sandbox imports nothing of ours but bilingual messages}
  exclusions:
    rules:
      - {path: _test\.go, linters: [revive], text: "^(unused-parameter|empty-block|dot-imports):"}
      # The tests drive a brute force's class by reflection, so its type needs no name.
      - {path: brute_force\.go, linters: [revive], text: "^unexported-return:"}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
