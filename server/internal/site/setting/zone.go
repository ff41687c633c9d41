package setting

import (
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// ParseZone finds a time zone by its name, in any case. The refusal has Field "time_zone".
func ParseZone(typed string) (*time.Location, error) {
	name := strings.Join(strings.Fields(norm.NFKC.String(Trim(typed))), "_")
	capitalised := regexp.MustCompile(`[a-z]+`).ReplaceAllStringFunc(strings.ToLower(name), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
	// Go would also take no name for UTC, Local for the server's own zone, and files such as localtime that another host lacks.
	form := regexp.MustCompile(`^[A-Z][\w+/-]*$`)
	for _, candidate := range []string{name, capitalised, strings.ToUpper(name)} {
		if !form.MatchString(candidate) || candidate == "Local" {
			continue
		}
		if zone, err := time.LoadLocation(candidate); err == nil {
			return zone, nil
		}
	}
	return nil, refusal.New(refusal.Invalid, "there is no time zone %q; give a name such as Asia/Shanghai (for all of China) or UTC",
		"没有 %q 这个时区；请填写 Asia/Shanghai（北京时间）或 UTC 这样的名称", value.Abbreviate(typed)).At("time_zone")
}
