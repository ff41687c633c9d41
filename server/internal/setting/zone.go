package setting

import (
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// CommonZones are suggestions. Any zone of the IANA database may be chosen.
func CommonZones() []string {
	return strings.Fields(`UTC Asia/Shanghai Asia/Hong_Kong Asia/Macau Asia/Taipei Asia/Urumqi Asia/Singapore Asia/Kuala_Lumpur Asia/Tokyo
		Asia/Seoul Asia/Bangkok Asia/Ho_Chi_Minh Asia/Jakarta Asia/Manila Asia/Dhaka Asia/Kolkata Asia/Karachi Asia/Dubai Asia/Tehran
		Europe/London Europe/Berlin Europe/Paris Europe/Madrid Europe/Warsaw Europe/Kyiv Europe/Istanbul Europe/Moscow
		Africa/Cairo Africa/Lagos Africa/Nairobi Africa/Johannesburg America/New_York America/Toronto America/Chicago America/Denver
		America/Los_Angeles America/Vancouver America/Mexico_City America/Bogota America/Sao_Paulo America/Argentina/Buenos_Aires
		Australia/Perth Australia/Sydney Pacific/Auckland`)
}

// cleanZone takes only Area/Place and UTC. Go also knows Local and whatever files this host has, which another host may not.
func cleanZone(typed string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFKC.String(trim(typed))), "_")
	if strings.EqualFold(name, "UTC") {
		return "UTC", nil
	}
	capitalised := regexp.MustCompile(`[a-z]+`).ReplaceAllStringFunc(strings.ToLower(name), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
	form := regexp.MustCompile(`^[A-Z][A-Za-z]+(/[A-Z][\w+-]*){1,2}$`)
	for _, candidate := range []string{capitalised, name} {
		if !form.MatchString(candidate) {
			continue
		}
		if _, err := time.LoadLocation(candidate); err == nil {
			return candidate, nil
		}
	}
	return "", refusal.New(refusal.Invalid, "there is no time zone %q; write a name such as Asia/Shanghai (for all of China), America/New_York or UTC",
		"没有 %q 这个时区；请填写时区名称，例如 Asia/Shanghai（北京时间）、America/New_York 或 UTC", value.Abbreviate(typed)).At("time_zone")
}
