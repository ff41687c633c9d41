package rust

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

// watch adds the instruments that observe.
func watch(t *lang.Toolchain, rustc *installation, gcc *native.Compiler) {
	const flush = sandbox.TmpDir + "/flush.o"
	t.Kit.Steps = append(t.Kit.Steps, rustc.compile("flush.rs", "--emit=obj="+flush))
	gcc.Watch(t, native.Watching{
		Extension: ".rs",
		LineFlags: []string{
			// Arithmetic wraps, as it does in the plain build.
			"-Copt-level=0", "-Cdebug-assertions=off", "-Coverflow-checks=off",
			// Even so, rustc would move every "let n = 5" to the start of its function.
			"-Zmir-enable-passes=-SingleUseConsts", "-Zallow-features=",
		},
		// A stable rustc takes those options only with this.
		Env:           []string{"RUSTC_BOOTSTRAP=1"},
		VariableFlags: []string{"-Cdebuginfo=2", "-Cforce-frame-pointers=yes"},
		TracerInputs:  append([]string{flush}, rustc.libraries()...),
	})
}
