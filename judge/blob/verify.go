package blob

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
)

// ErrDamaged says that a stored file's content no longer has its hash.
var ErrDamaged = errors.New("its content does not match its name")

// Verify reads a whole file. The error wraps ErrDamaged if it could be read, and has changed.
func (s *Store) Verify(ref Ref) error {
	file, err := s.Open(ref)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	if hex.EncodeToString(hash.Sum(nil)) != ref.Hash {
		return fmt.Errorf("%s is damaged: %w", file.Name(), ErrDamaged)
	}
	return nil
}
