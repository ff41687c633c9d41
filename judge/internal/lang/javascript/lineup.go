package javascript

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var (
	// needsOwnProcess is what hosted.js does not imitate: modules, timers, and the rarer ways to read and to end.
	needsOwnProcess = regexp.MustCompile(`\b(?:import|export|set(?:Timeout|Interval|Immediate)|readSync|readFile|` +
		`create(?:Read|Write)Stream|promises|pipe|openStdin|process\.(?:on|once|exitCode)|stdin\.read)\b`)
	requiredModule = regexp.MustCompile(`\brequire\s*\(\s*["'](?:node:)?([^"']*)`)
	hostedModules  = []string{"fs", "readline", "util", "assert", "os", "path"}
)

func lineup() lang.Lineup {
	files := lang.SeparateFiles{Text: batchText, Build: build, SignatureFile: "signature.json"}
	return lang.Lineup{Muster: files.Muster, Size: 1000, Launch: launchLineup, Grace: 200 * time.Millisecond}
}

func batchText(s value.Signature, _, source string) (string, bool) {
	if s.IsStreams() {
		return source, canBeHosted(source)
	}
	return toScript(source), true
}

func canBeHosted(source string) bool {
	for _, match := range requiredModule.FindAllStringSubmatch(source, -1) {
		if !slices.Contains(hostedModules, match[1]) {
			return false
		}
	}
	code := syntax.Code(source)
	return !needsOwnProcess.MatchString(code) && !strings.Contains(lang.TopLevel(code), "await")
}

func launchLineup(s value.Signature, memoryBytes int64) lang.Launch {
	driver := launchDriver(memoryBytes, "lineup.js")
	if s.IsStreams() {
		driver.Args = append(driver.Args, "whole")
	}
	return driver
}
