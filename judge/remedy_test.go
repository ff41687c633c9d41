package judge

import (
	"strings"
	"testing"
)

func TestTheRemedyForNoCgroupsFitsTheHost(t *testing.T) {
	for _, c := range []struct {
		inContainer, asRoot bool
		want                string
	}{{false, false, "systemd-run --user --scope"}, {false, true, "systemd-run --scope"}, {true, true, "--cgroupns=private"}} {
		if got := cgroupRemedy(c.inContainer, c.asRoot); !strings.Contains(got.En, c.want) || !strings.Contains(got.Zh, c.want) {
			t.Errorf("%+v gives %#v", c, got)
		}
	}
}
