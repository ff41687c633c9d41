package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The length of a name, in characters.
const (
	minNameLength = 1
	MaxNameLength = 32
)

// maxTypedBytes is beyond any name, label or password, however it is composed. Nothing longer is normalised or hashed.
const maxTypedBytes = 4 << 10

// tidy makes the ways of typing one text equal: full-width forms, composed accents, stray spaces.
func tidy(text string) string {
	text = strings.TrimPrefix(text[:min(len(text), maxTypedBytes)], "\ufeff")
	return strings.Join(strings.Fields(norm.NFKC.String(text)), " ")
}

// keyOf is equal for names that people would take for the same.
func keyOf(name string) string { return norm.NFKC.String(cases.Fold().String(tidy(name))) }

// CheckName returns a name as a new account would have it, and the key that is equal for names which people would take for the same.
func CheckName(typed string) (name, key string, err error) {
	name, err = cleanName(typed)
	return name, keyOf(name), err
}

// cleanName returns a new name as it will be shown.
func cleanName(typed string) (string, error) {
	name := tidy(typed)
	if length := utf8.RuneCountInString(name); length < minNameLength || length > MaxNameLength || len(typed) > maxTypedBytes {
		return "", refusal.New(refusal.Invalid, "a name must have between %d and %d characters", "用户名须为 %d 到 %d 个字符",
			minNameLength, MaxNameLength).At("name")
	}
	for i, r := range name {
		if !allowedInName(r) {
			return "", refusal.New(refusal.Invalid, "a name may hold letters of any script, digits, spaces and _ - . ' · but not %q",
				"用户名可以包含任何文字、数字、空格和 _ - . ' ·，但不能包含 %q", r).At("name")
		}
		if i == 0 && !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' {
			return "", refusal.New(refusal.Invalid, "a name must start with a letter, a digit or _", "用户名须以文字、数字或 _ 开头").At("name")
		}
	}
	return name, nil
}

func allowedInName(r rune) bool {
	// Some letters and marks are invisible, and would let one name pass for another.
	if unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
		return false
	}
	return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune(" _-.'·・", r)
}

// UserCalled finds a user by a name as someone typed it, within the caller's transaction.
func UserCalled(q store.Queries, name string) (store.User, bool, error) {
	return q.UserNamed(keyOf(name))
}
