// Package java is the language Java.
package java

import (
	"context"
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver _starters
var embedded embed.FS

// The allowance is spent on these, so that the old generation alone can hold a problem's limit.
const (
	stackMiB     = 64
	youngMiB     = 32
	runtimeMiB   = 64
	allowanceMiB = stackMiB + youngMiB + runtimeMiB
)

var syntax = lang.NewSyntax(lang.SlashComments, `"""(?s:\\.|.)*?"""`, lang.DoubleQuoted, lang.OneCharacter)

var lexicon = lang.NewLexicon(`\b(?:import|package)\s[\w.*\s]*`,
	`abstract assert boolean break byte case catch char class continue default do double else enum extends false final finally float for if
	implements instanceof int interface long new null private protected public return short static super switch synchronized this throw
	throws true try void while`)

// Language describes Java.
func Language() lang.Language {
	return lang.Language{
		ID: "java", Name: "Java", Extension: ".java",
		Aliases: regexp.MustCompile(`^java($|[.\d])`),
		Command: fmt.Sprintf("javac -g; java -XX:+UseSerialGC -Xss%dm", stackMiB),
		Notes: phrase.New(
			"%s and `Pair` (as in `javafx.util`) are imported. A parameter or a result may be an array, a `List` or an `ArrayList`, whichever the starting code has.",
			"已导入 %s 以及 `Pair`（同 `javafx.util`）。无论初始代码如何声明，参数和返回值都可以使用数组、`List` 或 `ArrayList`。",
			"`java.util.*`, `java.util.function.*`, `java.util.stream.*`, `java.math.*`"),
		Remedy: phrase.New("Install a JDK, version %d or later: `sudo apt install default-jdk-headless`",
			"请安装 JDK %d 或更高版本：`sudo apt install default-jdk-headless`", oldestJDK),
		TimeFactor:     2,
		ExtraMemoryMiB: allowanceMiB,
		WarmUp:         150 * time.Millisecond,
		Comment:        "//",
		Syntax:         syntax,
		Lexicon:        lexicon,
		Idiom:          idiom,
		Loops:          lang.ParenthesisedLoops,
		SelfTest:       "class Solution { int total(int[] numbers) { return Arrays.stream(numbers).reduce(0, (a, b) -> a + b); } }",
		Explain:        explain,
		Locate:         locate,
		Starters:       embedded,
		Editor:         editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"nothing is imported for it, the class with `main` may have any name and package, "+
				"and an uncaught exception in any thread is a runtime error.",
			"不会自动导入任何类；含 `main` 的类可以使用任意类名和包名；任何线程中未捕获的异常都算作运行错误。")},
		IO: lang.IO{
			Reads:  regexp.MustCompile(`\breadLine\s*\(`),
			Prints: regexp.MustCompile(`\b(?:print(?:f|ln)?|write)\b`),
		},
		Packaging: lang.Packaging{
			Build: "javac -d {folder} {sources}", Run: `java -cp "$here/{folder}" {class}`,
			Compilers: "javac", Interpreters: "java", Entry: lang.MainFunction, EntryFiles: []string{"Main.java"},
		},
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	found, err := findJDK(ctx)
	if err != nil {
		return nil, err
	}
	mounts := found.mounts()
	toolchain := &lang.Toolchain{
		Version:      found.Version,
		Fingerprint:  lang.Fingerprint(found.Path+"/lib/modules", found.Path+"/lib/server/libjvm.so"),
		BuildMounts:  mounts,
		RunMounts:    mounts,
		Kit:          kitRecipe(lang.Embedded(embedded, "_driver")),
		Build:        build,
		NoteOnLog:    lang.NoteOnAge("JDK %d", found.Major, newerFeatures()),
		TidyLog:      hidePreamble,
		Launch:       found.launch,
		ExplainCrash: explainCrash,
		Whole:        lang.Whole{Build: buildWhole, Launch: found.launchWhole, ExplainCrash: explainCrash},
		Lineup:       found.lineup(),
	}
	addInstruments(toolchain)
	return toolchain, nil
}

// java starts a JVM that leaves /tmp alone, and has as few threads on a large host as on a small one.
func java(args ...string) []string {
	return append([]string{lang.ToolchainDir + "/bin/java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisableAttachMechanism",
		"-XX:ActiveProcessorCount=1", "-XX:-UseContainerSupport", "-Xlog:disable", "-Dfile.encoding=UTF-8"}, args...)
}

// compiler is too short-lived to gain from the optimising JIT compiler.
func compiler(args ...string) []string {
	return append(java("-XX:TieredStopAtLevel=1", "-Xms512m", "-Xmx512m", "-Xmn128m", "-Xss64m"), args...)
}

// fromKit runs one of the kit's compilers.
func fromKit(args ...string) []string {
	return append(compiler("-XX:SharedArchiveFile="+lang.KitDir+"/compiler.jsa", "-cp", lang.KitDir+"/classes"), args...)
}

// kitRecipe compiles the driver, then archives the JDK's classes that a rehearsal of compiling
// and of running loads. Ours are left out, since an archive is void once a file of it has moved.
func kitRecipe(files map[string]string) lang.Recipe {
	const classes = lang.OutDir + "/classes"
	sources := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !strings.Contains(name, "/") })
	archive := func(list, name string) []string {
		return java("-Xshare:dump", "-Xmx512m", "-XX:SharedClassListFile=/tmp/"+list, "-XX:SharedArchiveFile="+lang.OutDir+"/"+name+".jsa")
	}
	return lang.Recipe{Files: files, Steps: [][]string{
		append(compiler("com.sun.tools.javac.Main", "-Xlint:all", "-XDstringConcat=inline", "-d", classes), sources...),
		compiler("-XX:DumpLoadedClassList=/tmp/compiler", "-cp", classes, "duipai.Compiler", "Rehearsal.java", "rehearsal.signature", "/tmp/program"),
		compiler("-XX:DumpLoadedClassList=/tmp/driver", "-cp", classes, "duipai.Driver", "/tmp/program", "rehearse"),
		archive("compiler", "compiler"),
		archive("driver", "driver"),
		compiler("-cp", classes, "duipai.WholeCompiler", "/tmp/whole", "WholeRehearsal.java"),
		compiler("-XX:DumpLoadedClassList=/tmp/whole.list", "-cp", classes+":/tmp/whole", "duipai.Whole", "/tmp/whole"),
		archive("whole.list", "whole"),
	}}
}

// build leaves the signature as text, to which the driver binds the solution by reflection.
func build(s value.Signature, source string) (lang.Recipe, error) {
	var signature strings.Builder
	for _, f := range s.Functions() {
		fmt.Fprint(&signature, f.Name, " ", typeName(f.Answer()), " ", f.Mutated())
		for _, param := range f.Params {
			fmt.Fprint(&signature, " ", typeName(param.Type))
		}
		signature.WriteString("\n")
	}
	return lang.Recipe{
		Files: map[string]string{"Solution.java": complete(s, source), "signature": signature.String()},
		Steps: [][]string{fromKit("duipai.Compiler", "Solution.java", "signature", lang.OutDir+"/program")},
	}, lang.RequireNames(s, syntax.Code(source))
}

func (j jdk) launch(memoryBytes int64) lang.Launch {
	return lang.Launch{Freshness: lang.SameProcess, Args: j.jvm(memoryBytes,
		"-XX:SharedArchiveFile="+lang.KitDir+"/driver.jsa",
		"-cp", lang.KitDir+"/classes", "duipai.Driver", sandbox.BoxDir+"/program")}
}

// jvm starts the old generation at the problem's limit, so that garbage is collected there.
func (j jdk) jvm(memoryBytes int64, args ...string) []string {
	// headroomMiB is what a collection may add to an old generation that is just full. A young
	// generation's worth may be promoted on top of that, and all of it must fit in the allowance.
	const headroomMiB = 40
	oldMiB := memoryBytes>>20 - allowanceMiB
	ceilingMiB := oldMiB + youngMiB
	if j.Major <= lastJDKToCollectBeforeGrowing {
		// Live objects may grow the heap until the sandbox ends it. At a ceiling of its own, the JVM
		// would first try six more full collections, which take long enough to pass for a time limit.
		ceilingMiB = memoryBytes >> 20
	}
	return append(java(
		fmt.Sprintf("-Xms%dm", oldMiB+youngMiB), fmt.Sprintf("-Xmx%dm", ceilingMiB), fmt.Sprintf("-Xmn%dm", youngMiB),
		fmt.Sprint("-XX:MinHeapFreeRatio=", min(50, 100*headroomMiB/(oldMiB+headroomMiB))), fmt.Sprintf("-Xss%dm", stackMiB),
		// Garbage that a full collection left in place would count as live, and grow the heap.
		"-XX:MarkSweepDeadRatio=0",
		// With reserved pages, an overflow has the JVM describe every frame, in more memory than the stack took.
		"-XX:StackReservedPages=0",
		"-XX:+ExitOnOutOfMemoryError", "-XX:-OmitStackTraceInFastThrow",
	), args...)
}

func explainCrash(prints string) (lang.Crash, bool) {
	offset := strings.LastIndex(prints, "Terminating due to java.lang.OutOfMemoryError")
	return lang.Crash{Offset: offset, OutOfMemory: true, HeapFull: true}, offset >= 0
}
