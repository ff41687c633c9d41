package sandbox

import (
	"errors"
	"io/fs"
	"strings"

	"golang.org/x/sys/unix"
)

// ObstacleKind is a known reason why a host cannot isolate.
type ObstacleKind int

// The obstacles, each with a remedy of its own.
const (
	Unexplained ObstacleKind = iota
	NoCgo
	OldKernel
	// AppArmor is the restriction of user namespaces that Ubuntu has had since 23.10.
	AppArmor
	// UserNamespacesOff is user.max_user_namespaces = 0.
	UserNamespacesOff
	// UnprivilegedCloneOff is kernel.unprivileged_userns_clone = 0.
	UnprivilegedCloneOff
	Container
)

// Obstacle says why no box can be made.
type Obstacle struct {
	Kind  ObstacleKind
	Cause error
}

func (o *Obstacle) Error() string { return o.Cause.Error() }
func (o *Obstacle) Unwrap() error { return o.Cause }

// InContainer reports whether a file system has the mark that Docker or Podman leaves.
func InContainer(root fs.FS) bool {
	_, docker := fs.Stat(root, ".dockerenv")
	_, podman := fs.Stat(root, "run/.containerenv")
	return docker == nil || podman == nil
}

func diagnose(cause error, asUser bool, root fs.FS) *Obstacle {
	setting := func(name string) string {
		text, _ := fs.ReadFile(root, "proc/sys/"+name)
		return strings.TrimSpace(string(text))
	}
	obstacle := &Obstacle{Cause: cause}
	switch {
	// A container shows its host's settings, which are seldom what stops it.
	case InContainer(root):
		obstacle.Kind = Container
	case asUser && setting("user/max_user_namespaces") == "0":
		obstacle.Kind = UserNamespacesOff
	case asUser && setting("kernel/unprivileged_userns_clone") == "0":
		obstacle.Kind = UnprivilegedCloneOff
	case asUser && setting("kernel/apparmor_restrict_unprivileged_userns") == "1":
		obstacle.Kind = AppArmor
	case errors.Is(cause, unix.ENOSYS) || errors.Is(cause, unix.EINVAL):
		obstacle.Kind = OldKernel
	}
	return obstacle
}
