package account

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"math/big"

	"golang.org/x/crypto/argon2"
)

// CheckName returns a name as a new account would have it, and the key that is equal for names which people would take for the same.
func CheckName(typed string) (name, key string, err error) {
	name, err = cleanName(typed)
	return name, keyOf(name), err
}

// ReadableSecret makes a random text to be typed from paper, in groups of four. It has no letter that passes for another.
func ReadableSecret(groups int) string {
	const alphabet = "abcdefghjkmnpqrstuvwxyz23456789"
	var secret []byte
	for i := range 4 * groups {
		if i > 0 && i%4 == 0 {
			secret = append(secret, '-')
		}
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // it never fails
		secret = append(secret, alphabet[at.Int64()])
	}
	return string(secret)
}

// FirstPassword makes a password for a teacher to hand out, with its hash.
//
// The full cost of a hash makes up for the weakness of what people choose. This one has 59 random bits, so a small cost is
// ample. A whole roster then takes a moment and none of the hasher's slots, and so does the lecture hall that signs in with it.
func FirstPassword() (password, hash string) {
	password, c, salt := ReadableSecret(3), cost{memoryKiB: 512, passes: 1, lanes: 1}, make([]byte, saltBytes)
	_, _ = rand.Read(salt) // it never fails
	key := argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, c.lanes, keyBytes)
	encode := base64.RawStdEncoding.EncodeToString
	return password, fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.memoryKiB, c.passes, c.lanes, encode(salt), encode(key))
}
