package api

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// requiredTime reads RFC 3339, which allows lower case, and a space for the T.
func requiredTime(field, text string) (time.Time, error) {
	moment, err := time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(strings.TrimSpace(text)), " ", "T", 1))
	if err != nil {
		return moment, refusal.New(refusal.Invalid, "%s is %q, but must be a time with its offset, such as 2031-04-05T14:00:00+08:00",
			"%s 为 %q，但必须是带时区偏移的时间，例如 2031-04-05T14:00:00+08:00", field, value.Abbreviate(text)).At(field)
	}
	return moment, nil
}

// optionalTime takes an empty text for the zero Time.
func optionalTime(field, text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	return requiredTime(field, text)
}
