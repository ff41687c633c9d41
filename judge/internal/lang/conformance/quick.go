//go:build !thorough

package conformance

const isThorough = false
