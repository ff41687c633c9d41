package setting

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// ParseZone finds a time zone by its name. The refusal has Field "zone".
func ParseZone(name string) (*time.Location, error) {
	name = strings.ReplaceAll(strings.TrimSpace(name), " ", "_")
	zone, err := time.LoadLocation(name)
	// These two would silently mean UTC and the server's own zone.
	if err != nil || name == "" || name == "Local" {
		return nil, refusal.New(refusal.Invalid, "there is no time zone %q; give a name such as Asia/Shanghai or UTC",
			"没有 %q 这个时区；请填写 Asia/Shanghai 或 UTC 这样的名称", value.Abbreviate(name)).At("zone")
	}
	return zone, nil
}
