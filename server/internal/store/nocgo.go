//go:build !cgo

package store

const builtWithCgo = false

func trimHeap() {}

func markFull(err error) error { return err }
