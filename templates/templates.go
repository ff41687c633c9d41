// Package templates embeds the site's pages, translations and static files.
//
// static/built is made from _scripts by `npm run build`. It is committed, since
// `go install` runs no npm.
package templates

import "embed"

// Files holds the folders pages, locales and static, and the problems that new drafts start from.
//
//go:embed pages locales static examples.toml
var Files embed.FS
