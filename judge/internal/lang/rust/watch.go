package rust

import "github.com/duipai-oj/duipai/judge/internal/lang/native"

func watching() native.Watching {
	return native.Watching{
		Extension: ".rs",
		// Arithmetic wraps, as it does in the plain build.
		LineFlags:     []string{"-Copt-level=0", "-Cdebug-assertions=off", "-Coverflow-checks=off"},
		VariableFlags: []string{"-Cdebuginfo=2", "-Cforce-frame-pointers=yes"},
	}
}
