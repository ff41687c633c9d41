//go:build !cgo

package store

const builtWithCgo = false

func markFull(err error) error { return err }
