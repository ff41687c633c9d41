package c

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

// apartFolder is the kit's folder of headers that stand in front of glibc's, and leave native.PosixNames free.
// A stricter standard would free them too, but takes M_PI and the declaration of strdup with them.
const apartFolder = "apart"

func apartHeaders() map[string]string {
	headers := map[string]string{}
	for _, header := range []string{"math.h", "strings.h", "unistd.h", "signal.h", "sys/select.h"} {
		headers[apartFolder+"/"+header] = apart(header)
	}
	return headers
}

// apart includes the real header, which then declares each of native.PosixNames under another name.
func apart(header string) string {
	var before, after strings.Builder
	for name := range strings.FieldsSeq(native.PosixNames) {
		fmt.Fprintf(&before, "#pragma push_macro(%[1]q)\n#undef %[1]s\n#define %[1]s duipai_glibc_%[1]s\n", name)
		fmt.Fprintf(&after, "#pragma pop_macro(%q)\n", name)
	}
	return before.String() + "#include_next <" + header + ">\n" + after.String()
}
