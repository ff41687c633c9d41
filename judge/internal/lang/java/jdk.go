package java

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const (
	oldestJDK = 17
	// chosenCompiler is the environment variable that overrides the choice of the newest.
	chosenCompiler = "DUIPAI_JAVAC"
	// In later ones, garbage alone can grow the old generation to its ceiling.
	lastJDKToCollectBeforeGrowing = 21
)

var (
	releaseVersion = regexp.MustCompile(`(?m)^JAVA_VERSION="((\d+)[^"]*)"`)
	homeSetting    = regexp.MustCompile(`java\.home = (.*)`)
)

// jdk has its home for its Path.
type jdk lang.Release

// findJDK takes the newest. Beside the default, distributions keep JDKs in a folder that is not on PATH.
func findJDK(ctx context.Context) (jdk, error) {
	compilers, err := lang.Candidates("javac", chosenCompiler)
	if err != nil {
		return jdk{}, err
	}
	if os.Getenv(chosenCompiler) == "" {
		others, _ := filepath.Glob("/usr/lib*/jvm/*/bin/javac") // The pattern is well formed.
		compilers = append(compilers, others...)
	}
	inspect := func(javac string) (lang.Release, error) { return jdkOf(ctx, javac) }
	newest, err := lang.Newest("JDK", oldestJDK, compilers, inspect)
	return jdk(newest), err
}

// jdkOf starts a JVM only if javac is a version manager's shim.
func jdkOf(ctx context.Context, javac string) (lang.Release, error) {
	javac, err := filepath.EvalSymlinks(javac)
	if err != nil {
		return lang.Release{}, err
	}
	home := filepath.Dir(filepath.Dir(javac))
	if lang.Fingerprint(home+"/release") == "" {
		settings, err := lang.Ask(ctx, "/bin/sh", "-c", `"$0" -J-XshowSettings:properties -version 2>&1`, javac)
		match := homeSetting.FindStringSubmatch(strings.Join(settings, "\n"))
		if match == nil {
			fault := phrase.New("%s did not say where its JDK is", "%s 没有给出其 JDK 的位置", javac)
			return lang.Release{}, withCause(fault, err)
		}
		home = match[1]
	}
	release, _ := os.ReadFile(home + "/release") // Only a JDK that is too old lacks it.
	match := releaseVersion.FindStringSubmatch(string(release))
	if match == nil {
		return lang.Release{}, phrase.New("the JDK in %s is older than %d", "%s 中的 JDK 版本低于 %d", home, oldestJDK)
	}
	return lang.Release{Path: home, Version: match[1], Major: int(lang.Number(match[2]))}, nil
}

// newerFeatures came after the oldest JDK that will do.
func newerFeatures() []lang.Feature {
	lacks := func(methods, class string) string {
		return `symbol: +method (?:` + methods + `)\(.*\n\s*location: .*\b` + class + `\b`
	}
	const ends = `(?:get|add|remove|put)(?:First|Last)|reversed|(?:first|last|pollFirst|pollLast)Entry`
	return []lang.Feature{
		{
			Name: "`getFirst` / `getLast` / `removeLast` / `reversed`", Since: 21,
			Sign: lacks(ends, `\w*(?:List|Set|Map|Stack)`),
		},
		{Name: "`StringBuilder.repeat`", Since: 21, Sign: lacks(`repeat`, `StringB\w+`)},
		{Name: "`Math.clamp`", Since: 21, Sign: lacks(`clamp`, `Math`)},
		{Name: "`Math.ceilDiv`", Since: 18, Sign: lacks(`ceilDiv|ceilMod`, `Math`)},
		{Name: "`HashMap.newHashMap`", Since: 19, Sign: lacks(`new\w*Hash(?:Map|Set)`, `\w*Hash(?:Map|Set)`)},
		{Name: "`case Type name ->`", Since: 21, Sign: `error: patterns in switch statements are a preview feature`},
		{Name: "`_`", Since: 22, Sign: `error: (?:.*'_' is a keyword|unnamed variables are a preview)`},
	}
}

// mounts adds the few files of a JDK that distributions keep elsewhere, each where its link points.
func (j jdk) mounts() []sandbox.Mount {
	mounts := append(lang.SystemLibraries(), sandbox.Mount{Source: j.Path, Target: lang.ToolchainDir})
	for _, name := range []string{"conf", "conf/security/java.security", "conf/logging.properties", "lib/jvm.cfg", "lib/tzdb.dat"} {
		source := filepath.Join(j.Path, name)
		target, err := os.Readlink(source)
		if err != nil || lang.Fingerprint(source) == "" {
			continue
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(lang.ToolchainDir, filepath.Dir(name), target)
		}
		mounts = append(mounts, sandbox.Mount{Source: source, Target: target})
	}
	return mounts
}

// withCause keeps a cause, if there is one, in the sentence that readers see.
func withCause(fault phrase.Text, cause error) error {
	if cause == nil {
		return fault
	}
	return phrase.Join("\n", fault, phrase.Of(cause))
}
