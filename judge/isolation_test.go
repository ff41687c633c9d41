package judge

import (
	"errors"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/problem"
)

func TestWithoutIsolationNothingIsJudgedAndTheRemedyIsGiven(t *testing.T) {
	for kind, remedy := range map[sandbox.ObstacleKind]string{
		sandbox.AppArmor:             "kernel.apparmor_restrict_unprivileged_userns=0",
		sandbox.UserNamespacesOff:    "user.max_user_namespaces=",
		sandbox.UnprivilegedCloneOff: "kernel.unprivileged_userns_clone=1",
		sandbox.Container:            "--privileged",
		sandbox.OldKernel:            "Linux 5.14",
		sandbox.NoCgo:                "apt install gcc",
		sandbox.Unexplained:          "unshare --user",
	} {
		j := &Judge{obstacle: &sandbox.Obstacle{Kind: kind, Cause: errors.New("the cause")}}
		j.isolation = j.describeIsolation
		isolation := j.Isolation()
		if isolation.Available || !strings.Contains(isolation.Summary.Zh, "the cause") || !strings.Contains(isolation.Remedy.Zh, remedy) {
			t.Errorf("got %#v", isolation)
		}
		if _, err := j.Try(t.Context(), &problem.Problem{}, Solution{Language: "python"}, nil); err == nil || !strings.Contains(err.Error(), remedy) {
			t.Errorf("judging gives %v", err)
		}
	}
}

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
