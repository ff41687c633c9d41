// Package javascript is the language JavaScript, on Node.js.
package javascript

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver/*.js _driver/bundles _starters
var embedded embed.FS

// The allowance is spent on these, so that the old generation alone can hold a problem's limit.
const (
	stackMiB = 64
	// V8's young generation takes three semi-spaces.
	semiSpaceMiB = 8
	headroomMiB  = 24
	runtimeMiB   = 48
	allowanceMiB = stackMiB + 3*semiSpaceMiB + headroomMiB + runtimeMiB
)

// regularExpression is told from a division by what comes before it.
const regularExpression = `[(,=:] */(?:[^/*\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.)*\])(?:[^/\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.)*\])*/`

var syntax = lang.NewSyntax(`\A#![^\n]*`, lang.SlashComments, "`(?:[^`\\\\]|\\\\(?s:.))*`", lang.DoubleQuoted, lang.SingleQuoted, regularExpression)

var lexicon = lang.NewLexicon(`\bimport\s[\w\s,*{}$]*?\bfrom\b`,
	`await break case catch class const continue default delete do else export extends false finally for function if in instanceof let new
	null return static super switch this throw true try typeof var void while yield`)

// Language describes JavaScript.
func Language() lang.Language {
	return lang.Language{
		ID: "javascript", Name: "JavaScript", Extension: ".js",
		OtherExtensions: []string{".cjs", ".mjs"},
		Aliases:         regexp.MustCompile(`^(javascript|js\b|node)`),
		Command:         fmt.Sprintf("node --stack-size=%d", stackMiB<<10),
		Notes: phrase.New(
			"lodash is there as `_`, and so are %s from datastructures-js, the priority queues in both version 5 and version 6. "+
				"A 64-bit integer is a `BigInt` only where the starting code says `bigint`.",
			"可直接使用 lodash（`_`）以及 datastructures-js 的 %s，其中优先队列同时支持第 5 版和第 6 版的用法。"+
				"仅当初始代码标注为 `bigint` 时，64 位整数才是 `BigInt`。",
			"`Queue`, `Deque`, `PriorityQueue`, `MinPriorityQueue`, `MaxPriorityQueue`"),
		Remedy:         phrase.New("Install Node.js 18 or later: `sudo apt install nodejs`", "请安装 Node.js 18 或更高版本：`sudo apt install nodejs`"),
		TimeFactor:     2,
		ExtraMemoryMiB: allowanceMiB,
		Comment:        "//",
		Syntax:         syntax,
		Lexicon:        lexicon,
		Idiom:          idiom,
		Loops:          lang.ParenthesisedLoops,
		SelfTest:       "var total = (numbers) => _.sum(Queue.fromArray(numbers).toArray());",
		Explain:        explain,
		Locate:         locate,
		Starters:       embedded,
		Editor:         editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"it is a plain Node.js script or ES module, without those libraries. "+
				"`readline()` gives the next line, or `null` at the end, and `print()` writes one.",
			"它是普通的 Node.js 脚本或 ES 模块，不含上述库。`readline()` 返回下一行（读完时返回 `null`），`print()` 输出一行。")},
		IO: lang.IO{
			Reads:  regexp.MustCompile(`\b(?:read_?[lL]ine|input)\s*\(`),
			Prints: regexp.MustCompile(`\b(?:print|console\.log|write)\b`),
		},
		Packaging: lang.Packaging{
			Run: `node "$here/{main}"`, Interpreters: "node",
			Entry: regexp.MustCompile(`process\.|readFileSync`), EntryFiles: []string{"main.js"},
		},
	}
}

const copyFiles = `
for (const folder of ["", "bundles/"]) {
  fs.mkdirSync(process.argv[1] + "/" + folder, { recursive: true });
  for (const name of fs.readdirSync("./" + folder).filter((name) => name.endsWith(".js"))) {
    fs.writeFileSync(process.argv[1] + "/" + folder + name, fs.readFileSync(folder + name));
  }
}`

func locate(ctx context.Context) (*lang.Toolchain, error) {
	found, err := findNode(ctx)
	if err != nil {
		return nil, err
	}
	files := lang.Embedded(embedded, "_driver")
	mounts := found.mounts()
	toolchain := &lang.Toolchain{
		Version:      found.Version,
		Fingerprint:  lang.Fingerprint(found.Path),
		BuildMounts:  mounts,
		RunMounts:    mounts,
		Kit:          lang.Recipe{Files: files, Steps: [][]string{{interpreter, "-e", copyFiles, lang.OutDir}}},
		Build:        build,
		Launch:       func(memoryBytes int64) lang.Launch { return launchDriver(memoryBytes, "driver.js") },
		ExplainCrash: explainCrash,
		Whole:        lang.Whole{Build: buildWhole, Launch: launchWhole, ExplainCrash: explainCrash},
		Lineup:       lineup(),
	}
	addInstruments(toolchain)
	return toolchain, nil
}

// call is a function of the signature as the driver reads it.
type call struct {
	Name     string   `json:"name"`
	Params   []string `json:"params"`
	Answer   string   `json:"answer"`
	Mutated  int      `json:"mutated"`
	BigLongs bool     `json:"bigLongs"`
}

// build compiles nothing: the driver reads the source and a description of the task.
func build(s value.Signature, source string) (lang.Recipe, error) {
	var calls []call
	for _, f := range s.Functions() {
		params := make([]string, len(f.Params))
		for i, param := range f.Params {
			params[i] = param.Type.String()
		}
		calls = append(calls, call{Name: f.Name, Params: params, Answer: f.Answer().String(), Mutated: f.Mutated(), BigLongs: f.BigLongs})
	}
	signature, err := json.Marshal(calls)
	if err != nil {
		return lang.Recipe{}, err
	}
	files := map[string]string{"solution.js": toScript(source), "signature.json": string(signature)}
	return lang.Recipe{Files: files}, lang.RequireNames(s, syntax.Code(source))
}

func buildWhole(sources lang.Sources) (lang.Recipe, error) {
	step := []string{interpreter, lang.KitDir + "/whole-build.js", sources.Main, lang.OutDir}
	return lang.Recipe{Files: sources.Files, Steps: [][]string{step}}, nil
}

func launchWhole(memoryBytes int64) lang.Launch { return launchScript(memoryBytes, "whole.js") }

func launchDriver(memoryBytes int64, script string) lang.Launch {
	driver := launchScript(memoryBytes, script, fmt.Sprint(memoryBytes))
	driver.Freshness = lang.SameProcess
	return driver
}

// launchScript starts one of the kit's.
func launchScript(memoryBytes int64, script string, args ...string) lang.Launch {
	// V8 may give up on an old generation that is four fifths full, so a large one borrows from the stack's share.
	limitMiB := memoryBytes>>20 - allowanceMiB
	oldMiB := limitMiB + min(max(headroomMiB, limitMiB/4), stackMiB)
	return lang.Launch{
		Args: append([]string{
			interpreter, fmt.Sprint("--stack-size=", stackMiB<<10), fmt.Sprint("--max-semi-space-size=", semiSpaceMiB),
			fmt.Sprint("--max-old-space-size=", oldMiB), "--v8-pool-size=1", "--single-threaded-gc",
			lang.KitDir + "/" + script,
		}, args...),
		// V8 must reach its own limit first, to throw a RangeError.
		StackBytes: (stackMiB + 8) << 20,
	}
}

var outOfMemory = regexp.MustCompile(`\n?<--- Last few GCs --->|FATAL ERROR: .*(?:out of memory|Allocation failed)|\n*#\n# Fatal .*(?:\n# Fatal .*)?(?:invalid size|invalid array length|out of memory|OOM)`)

func explainCrash(prints string) (lang.Crash, bool) {
	match := outOfMemory.FindStringIndex(prints)
	if match == nil {
		return lang.Crash{}, false
	}
	return lang.Crash{Offset: match[0], OutOfMemory: true, HeapFull: true}, true
}
