package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Mount shows a file or a folder of the host inside the sandbox, read-only.
type Mount struct {
	Source string
	// Target defaults to Source. There a symbolic link is copied and not
	// followed, and a source that does not exist is left out.
	Target string
}

// SystemPaths mounts those of the host's paths that exist, each at its own name.
func SystemPaths(paths ...string) []Mount {
	mounts := make([]Mount, len(paths))
	for i, source := range paths {
		mounts[i] = Mount{Source: source}
	}
	return mounts
}

// rootPlan lists what init creates, three strings an entry: kind, source, target.
type rootPlan struct {
	steps []string
	// made maps each target to whether it came from the host, whole.
	made map[string]bool
}

func planRoot(mounts []Mount) ([]string, error) {
	plan := rootPlan{made: map[string]bool{}}
	// /dev/zero is absent: mapping it gives shared memory that the census cannot see.
	for _, mount := range slices.Concat(SystemPaths("/dev/null", "/dev/urandom"), mounts) {
		if err := plan.addMount(mount); err != nil {
			return nil, fmt.Errorf("mounting %s: %w", mount.Source, err)
		}
	}
	plan.add("link", "urandom", "/dev/random")
	plan.add("link", "/proc/self/fd", "/dev/fd")
	for fd, name := range []string{"stdin", "stdout", "stderr"} {
		plan.add("link", fmt.Sprint("/proc/self/fd/", fd), "/dev/"+name)
	}
	return plan.steps, nil
}

func (p *rootPlan) addMount(mount Mount) error {
	stat, target := os.Stat, mount.Target
	if target == "" {
		stat, target = os.Lstat, mount.Source
	}
	info, err := stat(mount.Source)
	switch {
	case mount.Target == "" && errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.Mode()&fs.ModeSymlink != 0:
		destination, err := os.Readlink(mount.Source)
		if err != nil {
			return err
		}
		p.add("link", destination, target)
	case info.IsDir():
		p.add("folder", mount.Source, target)
	default:
		p.add("file", mount.Source, target)
	}
	return nil
}

// add skips a target inside an earlier mount, where creating it would write to the host.
func (p *rootPlan) add(kind, source, target string) {
	for above := target; above != "/"; above = path.Dir(above) {
		if p.made[above] {
			return
		}
	}
	if _, exists := p.made[target]; exists && source == "" {
		return
	}
	if parent := path.Dir(target); parent != "/" {
		p.add("folder", "", parent)
	}
	p.made[target] = source != ""
	p.steps = append(p.steps, kind, source, strings.TrimPrefix(target, "/"))
}
