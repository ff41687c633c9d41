package javascript

import (
	"context"
	"debug/elf"
	"path/filepath"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

const (
	interpreter = lang.ToolchainDir + "/bin/node"
	oldestNode  = 18
)

type node lang.Release

// findNode runs JavaScript, which takes ten times as long as --version, only to see through a shim.
func findNode(ctx context.Context) (node, error) {
	executable, err := lang.Resolve("node")
	if err != nil {
		return node{}, err
	}
	if isShim(executable) {
		lines, err := lang.Ask(ctx, "node", "-p", "process.execPath")
		if err != nil {
			return node{}, err
		}
		executable = lines[len(lines)-1]
	}
	found, err := lang.AskRelease(ctx, executable, "--version")
	if err == nil && found.Major < oldestNode {
		return node{}, lang.TooOld("Node.js", found.Version, oldestNode)
	}
	return node(found), err
}

// isShim is true of a script, and of a version manager's own program behind a link.
func isShim(executable string) bool {
	file, err := elf.Open(executable)
	if err != nil {
		return true
	}
	_ = file.Close() // It was only read.
	return !strings.HasPrefix(filepath.Base(executable), "node")
}

func (n node) mounts() []sandbox.Mount {
	// Debian keeps some of Node's own modules apart from it.
	mounts := append(lang.SystemLibraries(), sandbox.SystemPaths("/usr/share/nodejs")...)
	mounts = append(mounts, sandbox.Mount{Source: n.Path, Target: interpreter})
	libraries := filepath.Join(n.Path, "../../lib")
	if shared, _ := filepath.Glob(libraries + "/libnode.so*"); len(shared) > 0 {
		mounts = append(mounts, sandbox.Mount{Source: libraries, Target: lang.ToolchainDir + "/lib"})
	}
	return mounts
}
