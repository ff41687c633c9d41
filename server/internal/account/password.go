package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The length of a password, in characters.
const (
	MinPasswordLength = 8
	maxPasswordLength = 256
)

// ChangePassword ends all of the viewer's sessions but the one whose secret is keepSession. An account with no password needs no current one.
func (s *Service) ChangePassword(ctx context.Context, viewer access.Viewer, current, next, keepSession string) error {
	ways, err := s.WaysOf(ctx, viewer)
	right := !ways.HasPassword
	if err == nil && ways.HasPassword {
		_, right, err = s.authenticate(ctx, viewer.Name, current)
	}
	if err != nil {
		return err
	}
	if !right {
		return refusal.New(refusal.Invalid, "the current password is wrong", "当前密码不正确").At("current_password")
	}
	hash, err := s.hasher.hashNew(ctx, next)
	if err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error { return tx.SetPassword(viewer.ID, hash, store.Hash(keepSession)) })
}

// authenticate treats an unknown name, or an account with no password, as it does a wrong password, in its throttle and its time too.
func (s *Service) authenticate(ctx context.Context, name, password string) (user store.User, right bool, err error) {
	key := keyOf(name)
	throttleKey := store.Hash(key)
	if err := s.guesses.Take(throttleKey); err != nil {
		return user, false, err
	}
	user, found, err := s.store.Read(ctx).UserNamed(key)
	if err != nil {
		return user, false, err
	}
	if !found || user.PasswordHash == "" {
		_, err := s.hasher.derive(ctx, password, nil, currentCost())
		return user, false, err
	}
	if right, err = s.hasher.matches(ctx, password, user.PasswordHash); right {
		s.guesses.Reset(throttleKey)
	}
	return user, right, err
}

// cost is written into each hash, so that it can be raised without locking anyone out.
type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

func currentCost() cost { return cost{memoryKiB: 19 << 10, passes: 2, lanes: 1} }

const (
	costFormat = "m=%d,t=%d,p=%d"
	saltBytes  = 16
	keyBytes   = 32
)

func newSalt() []byte {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // it never fails
	return salt
}

func (c cost) derive(password string, salt []byte) []byte {
	// Keyboards differ in how they compose one character.
	password = norm.NFKC.String(password[:min(len(password), maxTypedBytes)])
	return argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, c.lanes, keyBytes)
}

// encode writes a hash in the PHC format.
func (c cost) encode(salt, key []byte) string {
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.memoryKiB, c.passes, c.lanes, text(salt), text(key))
}

// hasher bounds the hashes in progress, each of which takes a core and 19 MiB.
type hasher struct{ slots chan struct{} }

func newHasher() hasher {
	return hasher{slots: make(chan struct{}, min(max(runtime.NumCPU()/2, 1), 4))}
}

func (h hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case h.slots <- struct{}{}:
		defer func() { <-h.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return c.derive(password, salt), nil
}

// hashNew checks a new password, and returns its hash.
func (h hasher) hashNew(ctx context.Context, password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < MinPasswordLength || length > maxPasswordLength {
		return "", refusal.New(refusal.Invalid, "a password must have between %d and %d characters", "密码须为 %d 到 %d 个字符",
			MinPasswordLength, maxPasswordLength).At("password")
	}
	if !utf8.ValidString(password) || strings.ContainsAny(password, "\x00\r\n") {
		return "", refusal.New(refusal.Invalid, "a password must be one line of UTF-8 text", "密码须为一行 UTF-8 文本").At("password")
	}
	salt, c := newSalt(), currentCost()
	key, err := h.derive(ctx, password, salt, c)
	if err != nil {
		return "", err
	}
	return c.encode(salt, key), nil
}

func (h hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 || parts[1] != "argon2id" {
		return false, errors.New("a stored password hash is not argon2id")
	}
	var c cost
	_, costErr := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.lanes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	want, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
	if err := errors.Join(costErr, saltErr, keyErr); err != nil {
		return false, fmt.Errorf("reading a stored password hash: %w", err)
	}
	got, err := h.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare(got, want) == 1, err
}
