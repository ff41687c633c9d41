package java

import (
	"regexp"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/splice"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/value"
)

// guard goes before the body of every loop, as a JVM cannot stop a thread from outside.
const guard = " if (duipai.Guard.isLate()) throw duipai.Guard.STOP; else "

var (
	mainMethod    = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	packageClause = regexp.MustCompile(`\A\s*package\b[^;]*;`)
	exitCall      = regexp.MustCompile(`\b(?:java\.lang\.)?System\.exit\(`)
)

// lineup leaves time for the JDK's classes to load, as Scanner alone takes longer than a small limit.
func (j jdk) lineup() lang.Lineup {
	steps := [][]string{fromKit("duipai.LineupCompiler", lang.OutDir+"/program")}
	files := lang.SeparateFiles{Text: batchText, Build: build, SignatureFile: "signature", Steps: steps}
	return lang.Lineup{Muster: files.Muster, Size: 150, Launch: j.launchLineup, Grace: 300 * time.Millisecond}
}

// batchText gives each source a package of its own. The original, in no package, tells which class to call.
func batchText(s value.Signature, name, source string) (string, bool) {
	code := syntax.Code(source)
	// That name would hide the guard's package.
	if strings.Contains(code, "duipai") {
		return "", false
	}
	if s.IsStreams() {
		if len(mainMethod.FindAllString(code, 2)) != 1 {
			return "", false
		}
		source = source[len(packageClause.FindString(code)):]
	} else {
		source = complete(s, source)
	}
	if name == lang.OriginalName {
		return source, true
	}
	return "package source" + name + "; " + guarded(source), true
}

// guarded keeps a source from ending the JVM, or from holding it for ever.
func guarded(source string) string {
	var guards []lang.Edit
	for _, body := range loopBodies(splice.Parse(syntax.Code(source))) {
		guards = append(guards, lang.Edit{At: body, Text: guard})
	}
	return exitCall.ReplaceAllString(lang.Apply(source, guards), "duipai.Guard.exit(")
}

// loopBodies returns their offsets.
func loopBodies(nodes []splice.Node) []int {
	var bodies []int
	openDos := 0
	for i, node := range nodes {
		bodies = append(bodies, loopBodies(node.Children)...)
		keyword := splice.At(nodes, i-1)
		switch {
		case node.Is("do"):
			openDos++
			bodies = append(bodies, node.End)
		case !node.Is("("):
		case keyword.Is("while") && openDos > 0 && splice.At(nodes, i-2).Is(";", "{"):
			openDos--
		case keyword.Is("while", "for"):
			bodies = append(bodies, node.End)
		}
	}
	return bodies
}

// launchLineup has a smaller stack, which endless recursion fills sooner. Of two settings, the JVM takes the later.
func (j jdk) launchLineup(_ value.Signature, memoryBytes int64) lang.Launch {
	return lang.Launch{Freshness: lang.SameProcess, Args: j.jvm(memoryBytes,
		"-XX:TieredStopAtLevel=1", "-Xss16m", "-DONLINE_JUDGE=true", "-XX:SharedArchiveFile="+lang.KitDir+"/whole.jsa",
		"-cp", lang.KitDir+"/classes", "duipai.Lineup", sandbox.BoxDir+"/program", lang.ChoiceFile)}
}
