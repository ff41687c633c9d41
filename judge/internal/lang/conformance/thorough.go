//go:build thorough

package conformance

const isThorough = true
