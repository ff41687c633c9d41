//go:build !cgo

package sandbox

const hasInit = false
