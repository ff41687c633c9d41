package account

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"time"
)

// TicketLifetime is how long a sign-in through the provider may rest between two steps.
const TicketLifetime = 15 * time.Minute

// sealer lets a browser hold a ticket that it can neither read nor change, so that visitors cost the server no memory.
// The key lasts as long as the process.
type sealer struct{ cipher.AEAD }

func newSealer() sealer {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // none of these fails with a key of this size
	block, _ := aes.NewCipher(key)
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return sealer{aead}
}

type envelope struct {
	Content   any
	ExpiresAt time.Time
}

func (s sealer) seal(purpose string, content any, now time.Time) (string, error) {
	plain, err := json.Marshal(envelope{content, now.Add(TicketLifetime)})
	return base64.RawURLEncoding.EncodeToString(s.Seal(nil, nil, plain, []byte(purpose))), err
}

// open reports whether the ticket was sealed here for this purpose, and is still good.
func (s sealer) open(purpose, ticket string, into any, now time.Time) bool {
	sealed, _ := base64.RawURLEncoding.DecodeString(ticket)
	plain, err := s.Open(nil, nil, sealed, []byte(purpose))
	opened := envelope{Content: into}
	return err == nil && json.Unmarshal(plain, &opened) == nil && now.Before(opened.ExpiresAt)
}
