package rust

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// oldestMinor is the first version with debuginfo=line-tables-only.
const oldestMinor = 71

// These are apart from a GCC at lang.ToolchainDir.
const (
	rootDir = lang.ToolchainDir + "/rust"
	stdDir  = lang.ToolchainDir + "/rust-std"
)

// installation is rustc on this host. Its paths are those in the sandbox.
type installation struct {
	version, fingerprint   string
	compiler, std          string
	buildMounts, runMounts []sandbox.Mount
}

func findInstallation(ctx context.Context) (*installation, error) {
	paths, err := lang.Ask(ctx, "rustc", "--print=sysroot", "--print=target-libdir")
	if err != nil {
		return nil, err
	}
	if len(paths) != 2 {
		return nil, phrase.New("rustc printed %q for its folders", "rustc 给出的目录是 %q", paths)
	}
	root, compiler := paths[0], paths[0]+"/bin/rustc"
	banner, err := lang.Ask(ctx, compiler, "--version")
	if err != nil {
		return nil, err
	}
	var minor int
	if _, err := fmt.Sscanf(banner[0], "rustc 1.%d", &minor); err != nil || minor < oldestMinor {
		return nil, lang.TooOld("rustc", strings.TrimPrefix(banner[0], "rustc "), fmt.Sprint("1.", oldestMinor))
	}
	std, err := findStd(paths[1], root+"/lib", root+"/lib64")
	if err != nil {
		return nil, err
	}
	r := &installation{
		version: strings.Fields(banner[0])[1], fingerprint: lang.Fingerprint(compiler, std),
		compiler: compiler, std: stdDir + "/" + filepath.Base(std),
	}
	r.runMounts = []sandbox.Mount{{Source: std, Target: r.std}}
	r.buildMounts = []sandbox.Mount{r.runMounts[0]}
	if root != "/usr" {
		r.compiler = rootDir + "/bin/rustc"
		r.buildMounts = append(r.buildMounts, sandbox.Mount{Source: compiler, Target: r.compiler}, sandbox.Mount{Source: root + "/lib", Target: rootDir + "/lib"})
	}
	return r, nil
}

// findStd finds the shared standard library, which takes far less time to link to than the static one.
func findStd(folders ...string) (string, error) {
	for _, folder := range folders {
		if names, _ := fs.Glob(os.DirFS(folder), "libstd-*.so"); len(names) > 0 {
			return filepath.Join(folder, names[0]), nil
		}
	}
	return "", phrase.New("there is no libstd-*.so in %s", "%s 中没有 libstd-*.so", folders[0])
}

// compile makes a library crate, as only there will rustc leave the linking to
// others and allow panic=abort, which spares it the code for unwinding.
func (r *installation) compile(root string, flags ...string) []string {
	return append([]string{
		r.compiler, root, "--edition=2021", "--crate-type=lib", "-Copt-level=3", "-Cpanic=abort", "-Cforce-unwind-tables",
		"-Ccodegen-units=1", "-Cembed-bitcode=no", "--out-dir=" + sandbox.TmpDir,
	}, flags...)
}

// object is what rustc makes of a solution, for GCC to link.
const object = sandbox.TmpDir + "/solution.o"

// solutionFlags are the same for a function and a whole program.
func solutionFlags() []string {
	return []string{
		"--emit=obj=" + object, "-Cdebuginfo=line-tables-only",
		"--cap-lints=warn", "-Aunused", "-Anonstandard_style", "--diagnostic-width=1000",
	}
}

func (r *installation) compileFunction() []string {
	return r.compile("solution.rs", append(solutionFlags(), "-Crelocation-model=pie",
		"--extern=duipai_runtime="+lang.KitDir+"/libduipai.rmeta", "--extern=rand="+lang.KitDir+"/librand.rmeta")...)
}

func (r *installation) compileWhole(main string) []string {
	return append([]string{
		r.compiler, lang.Operand(main), "--edition=2021", "--crate-name=solution", "--out-dir=" + sandbox.TmpDir,
		"-Copt-level=3", "-Cprefer-dynamic", "-Ccodegen-units=1", "-Cembed-bitcode=no",
	}, solutionFlags()...)
}

func (r *installation) linkInputs() []string { return append([]string{object}, r.libraries()...) }

// retries take the edition that LeetCode has, where the code plainly needs it. Older code may not compile in it.
func retries() []lang.Retry {
	return []lang.Retry{{Sign: `error: .*only allowed in Rust 2024`, Flag: "--edition=2024"}}
}

// libraries are the linker's arguments for the standard library.
func (r *installation) libraries() []string { return []string{r.std, "-Wl,-rpath," + stdDir} }
