package pack

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/phrase"
)

const maxSlug = 64

var slugPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// CheckSlug returns a phrase.Text unless slug is lower-case letters and digits, joined by single hyphens.
func CheckSlug(slug string) error {
	if len(slug) > maxSlug || !slugPattern.MatchString(slug) {
		return phrase.New(
			"%.80q cannot be a slug: use up to %d lower-case letters, digits and single hyphens, such as two-sum",
			"%.80q 不能用作题目标识：请使用至多 %d 个小写字母、数字和单个连字符，例如 two-sum", slug, maxSlug)
	}
	return nil
}

// MakeSlug makes a valid slug of a title or a name, always the same one. Letters that it cannot
// spell, such as Chinese ones, give a short hash, so that such titles do not collide.
func MakeSlug(name string) string {
	unspelt := false
	spelt := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
			return -1
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		}
		unspelt = unspelt || unicode.IsLetter(r)
		return ' '
	}, strings.ToLower(norm.NFKD.String(name)))
	slug, suffix := cmp.Or(strings.Join(strings.Fields(spelt), "-"), "problem"), ""
	if unspelt {
		digest := sha256.Sum256([]byte(name))
		suffix = fmt.Sprintf("-%x", digest[:3])
	}
	return withSuffix(slug, suffix)
}

// NumberSlug returns a valid slug that ends in n, to try when slug is taken.
func NumberSlug(slug string, n int) string { return withSuffix(slug, fmt.Sprint("-", n)) }

func withSuffix(slug, suffix string) string {
	return strings.TrimRight(slug[:min(len(slug), maxSlug-len(suffix))], "-") + suffix
}
