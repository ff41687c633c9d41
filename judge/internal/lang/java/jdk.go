package java

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

const (
	oldestJDK = 17
	// In later ones, garbage alone can grow the old generation to its ceiling.
	lastJDKToCollectBeforeGrowing = 21
)

var (
	releaseVersion = regexp.MustCompile(`(?m)^JAVA_VERSION="((\d+)[^"]*)"`)
	homeSetting    = regexp.MustCompile(`java\.home = (.*)`)
)

type jdk struct {
	home, version string
	major         int
}

// findJDK starts a JVM only if javac is a version manager's shim.
func findJDK(ctx context.Context) (jdk, error) {
	javac, err := lang.Resolve("javac")
	if err != nil {
		return jdk{}, err
	}
	home := filepath.Dir(filepath.Dir(javac))
	if lang.Fingerprint(home+"/release") == "" {
		settings, err := lang.Ask(ctx, "/bin/sh", "-c", "javac -J-XshowSettings:properties -version 2>&1")
		match := homeSetting.FindStringSubmatch(strings.Join(settings, "\n"))
		if match == nil {
			return jdk{}, errors.Join(fmt.Errorf("%s did not say where its JDK is", javac), err)
		}
		home = match[1]
	}
	release, _ := os.ReadFile(home + "/release") // Only a JDK that is too old lacks it.
	if match := releaseVersion.FindStringSubmatch(string(release)); match != nil {
		if major, _ := strconv.Atoi(match[2]); major >= oldestJDK {
			return jdk{home: home, version: match[1], major: major}, nil
		}
	}
	return jdk{}, fmt.Errorf("the JDK in %s is older than %d", home, oldestJDK)
}

// mounts adds the few files of a JDK that distributions keep elsewhere, each where its link points.
func (j jdk) mounts() []sandbox.Mount {
	mounts := append(lang.SystemLibraries(), sandbox.Mount{Source: j.home, Target: lang.ToolchainDir})
	for _, name := range []string{"conf", "conf/security/java.security", "conf/logging.properties", "lib/jvm.cfg", "lib/tzdb.dat"} {
		source := filepath.Join(j.home, name)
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
