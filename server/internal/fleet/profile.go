package fleet

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
)

// Profile is what a worker has. A worker whose languages change leaves, and joins again as a new one.
type Profile struct {
	Slots     int              `json:"slots"`
	Languages []judge.Language `json:"languages"`
	Isolation judge.Isolation  `json:"isolation"`
	// BuiltIns are its Fingerprints.
	BuiltIns map[string]string `json:"built_ins"`
}

// LanguageIDs lists the ids of its languages.
func (p Profile) LanguageIDs() []string {
	ids := make([]string, len(p.Languages))
	for i, language := range p.Languages {
		ids[i] = language.ID
	}
	return ids
}

// Pool names the workers that can take the same jobs, and so share a consumer.
func (p Profile) Pool() string { return digest(Protocol(), p.LanguageIDs(), p.BuiltIns) }

// Fingerprints maps each built-in problem's slug to what tells its definition from another.
// A generator, a reference and a checker are code, for which only the build can vouch.
func Fingerprints(problems builtin.Library) (map[string]string, error) {
	build, err := buildID()
	if err != nil {
		return nil, fmt.Errorf("identifying this build: %w", err)
	}
	prints := make(map[string]string, len(problems))
	for _, p := range problems {
		prints[p.Slug] = digest(build, p.Package())
	}
	return prints, nil
}

// buildID prefers to name the source, so that builds for different processors agree.
func buildID() (string, error) {
	if info, ok := debug.ReadBuildInfo(); ok {
		settings := map[string]string{}
		for _, setting := range info.Settings {
			settings[setting.Key] = setting.Value
		}
		if settings["vcs.modified"] == "false" {
			return settings["vcs.revision"], nil
		}
		if info.Main.Sum != "" {
			return info.Main.Sum, nil
		}
	}
	// By now an upgrade may have put another file at the program's path.
	program, err := os.Open("/proc/self/exe")
	if err != nil {
		return "", err
	}
	defer func() { _ = program.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, program)
	return hex.EncodeToString(hash.Sum(nil)), err
}

func digest(parts ...any) string {
	encoded, _ := json.Marshal(parts) // they are plain data
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:8])
}
