package constraint_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
)

// A stored problem keeps only its declaration, and its tests are generated anew by whichever build opens it.
// So if this digest changes, published problems change their tests.
func TestGeneratedTestsNeverChange(t *testing.T) {
	const want = "68ee006fa12ce27ead425e072e3fd5069f89588d471656a9b00e5d13e97f6313"
	declarations := readings()
	for seed := range uint64(300) {
		signature, constraints := randomDeclaration(gen.New(seed))
		declarations = append(declarations, [3]string{signature, constraints})
	}
	hash := sha256.New()
	for _, c := range declarations {
		d, err := parse(c[0], c[1])
		if err != nil {
			continue
		}
		_, _ = fmt.Fprintln(hash, d.Signature.BigLongs, d.Growth)
		for _, planned := range plannedCases(d) {
			in := generateValid(t, d, planned.Generator, planned.Seed, planned.Size)
			_, _ = fmt.Fprintln(hash, planned.Name, d.Signature.FormatInput(in))
		}
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
		t.Errorf("the digest is %s, want %s", got, want)
	}
}
