//go:build cgo

package store

const builtWithCgo = true
