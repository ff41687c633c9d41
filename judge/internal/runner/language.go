package runner

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Language is a language on this host. It finds out by itself when it has broken, and when it has been mended.
type Language struct {
	lang.Language
	runner *Runner
	// onTrial marks the copy that runs a self-test, which keeps nothing and asks for no other.
	onTrial bool
	// epoch grows each time that the toolchain or the kit proves to have changed.
	epoch atomic.Int64
	// examining is held during a self-test.
	examining chan struct{}
	locating  sync.Once

	mutex sync.Mutex
	// installed is nil until the toolchain has been found.
	installed *installation
	// proof is the survey that was made before the last self-test to pass.
	proof     string
	hasWorked bool
	// fault stands until retryAt.
	fault   phrase.Text
	retryAt time.Time
}

// installation is a toolchain as it was found.
type installation struct {
	*lang.Toolchain
	kitFolder string
	// mounts has those for building and those for running, once each.
	mounts []sandbox.Mount
	// stock has the paths of what its Libraries held when it first proved sound, and is nil until then.
	stock atomic.Pointer[[]string]
}

// Condition is what is known of a language at one moment.
type Condition struct {
	// Toolchain is nil if it has not been found.
	Toolchain *lang.Toolchain
	// Fault says why the language cannot be used.
	Fault phrase.Text
	// HasWorked says that it has been found sound at some time since this process started.
	HasWorked bool
}

// Language binds a language to this runner.
func (r *Runner) Language(language lang.Language) *Language {
	return &Language{Language: language, runner: r, examining: make(chan struct{}, 1)}
}

// Condition looks for the toolchain at its first call, and is quick from then on.
func (l *Language) Condition() Condition {
	installed := l.installation()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	condition := Condition{Fault: l.fault, HasWorked: l.hasWorked}
	if installed != nil {
		condition.Toolchain = installed.Toolchain
	}
	return condition
}

func (l *Language) installation() *installation {
	l.locating.Do(func() {
		// The answer outlives whichever request happens to ask first.
		installed, err := l.locate(context.Background())
		// An earlier process's proof spares a command that judges once the self-test.
		proof, _ := os.ReadFile(l.proofFile())
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.installed, l.proof = installed, string(proof)
		if err != nil {
			l.fault = phrase.Of(err)
			l.retryAt = time.Now().Add(retryDelay(0))
		}
	})
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.installed
}

func (l *Language) locate(ctx context.Context) (*installation, error) {
	toolchain, err := l.Locate(ctx)
	if err != nil {
		return nil, err
	}
	// fmt prints a map in the order of its keys.
	kit := toolchain.Kit
	identity := fmt.Appendf(nil, "%q %q %q {%q %q %q %q}",
		sealName, toolchain.Version, toolchain.Fingerprint, kit.Files, kit.Steps, kit.Env, kit.Retries)
	digest := sha256.Sum256(identity)
	installed := &installation{
		Toolchain: toolchain, kitFolder: filepath.Join(l.runner.cacheDir, "kits", l.ID, fmt.Sprintf("%x", digest[:8])),
	}
	for _, mount := range slices.Concat(toolchain.BuildMounts, toolchain.RunMounts) {
		if !slices.Contains(installed.mounts, mount) {
			installed.mounts = append(installed.mounts, mount)
		}
	}
	return installed, nil
}

func (l *Language) proofFile() string { return filepath.Join(l.runner.cacheDir, l.ID+".proof") }

// Ready returns a *HostError if the language has a fault. It looks again at one that is old enough.
func (l *Language) Ready(ctx context.Context) error {
	condition := l.Condition()
	if condition.Fault.IsZero() {
		return nil
	}
	err := l.examine(ctx, false)
	// A report may fairly say that this host lacks a language.
	if condition.Toolchain == nil {
		return err
	}
	return blameHost(ctx, err)
}

// Examine makes the language's kit if need be, and runs its self-test. A failure is a *HostError.
func (l *Language) Examine(ctx context.Context) error { return l.examine(ctx, true) }

// vouch is Examine, but takes the last one's word if no file has changed and there is no other reason to suspect.
func (l *Language) vouch(ctx context.Context, suspect bool) error {
	if !suspect && l.isAsProven() {
		return nil
	}
	return l.examine(ctx, suspect)
}

func (l *Language) isAsProven() bool {
	installed := l.installation()
	if installed == nil {
		return false
	}
	survey := l.runner.surveyor.survey(installed.mounts, installed.kitFolder)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.fault.IsZero() && survey == l.proof
}

func (l *Language) examine(ctx context.Context, always bool) error {
	if err := l.standingFault(); err != nil {
		return err
	}
	select {
	case l.examining <- struct{}{}:
		defer func() { <-l.examining }()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	// Another examination may have ended during the wait.
	if err := l.standingFault(); err != nil {
		return err
	}
	if !always && l.isAsProven() {
		return nil
	}
	began := time.Now()
	installed, proof, err := l.findSound(ctx)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return l.recordFault(ReasonOf(err), retryDelay(time.Since(began)))
	}
	installed.takeStock()
	l.recordProof(installed, proof)
	return nil
}

// retryDelay brings a language back within seconds, yet spends little on one that is slow to fail.
func retryDelay(took time.Duration) time.Duration {
	return max(2*time.Second, min(50*took, 15*time.Second), 10*took)
}

// findSound turns to another toolchain only if the present one fails, as after an upgrade.
func (l *Language) findSound(ctx context.Context) (*installation, string, error) {
	present := l.installation()
	var failure error
	if present != nil {
		var proof string
		proof, failure = l.prove(ctx, present)
		if failure == nil {
			return present, proof, nil
		}
	}
	found, err := l.locate(ctx)
	if err != nil {
		return nil, "", err
	}
	if present != nil && found.kitFolder == present.kitFolder && slices.Equal(found.mounts, present.mounts) {
		return nil, "", failure
	}
	proof, err := l.prove(ctx, found)
	return found, proof, err
}

// prove mends the kit, runs the self-test, and returns the survey for which that vouches.
func (l *Language) prove(ctx context.Context, installed *installation) (string, error) {
	if err := l.ensureKit(ctx, installed, isIntact); err != nil {
		return "", err
	}
	l.runner.surveyor.forget(installed.mounts)
	proof := l.runner.surveyor.survey(installed.mounts, installed.kitFolder)
	trial := &Language{Language: l.Language, runner: l.runner, onTrial: true, installed: installed}
	trial.locating.Do(func() {})
	return proof, trial.selfTest(ctx)
}

func (l *Language) recordProof(installed *installation, proof string) {
	_ = os.WriteFile(l.proofFile(), []byte(proof), 0o600) // Without it, the next process only runs the self-test again.
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if proof != l.proof || installed != l.installed || !l.fault.IsZero() {
		l.epoch.Add(1)
	}
	l.installed, l.proof = installed, proof
	l.fault, l.retryAt = phrase.Text{}, time.Time{}
	l.hasWorked = true
}

func (l *Language) recordFault(fault phrase.Text, delay time.Duration) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.fault = fault
	l.retryAt = time.Now().Add(delay)
	return l.unavailable(fault)
}

func (l *Language) standingFault() error {
	l.installation()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.fault.IsZero() || time.Now().After(l.retryAt) {
		return nil
	}
	return l.unavailable(l.fault)
}

func (l *Language) unavailable(fault phrase.Text) error {
	return &HostError{Cause: Unavailable(l.Name, fault)}
}

// Unavailable says that a language has a fault.
func Unavailable(name string, fault phrase.Text) phrase.Text {
	return phrase.New("%s is not available: %s", "%s 不可用：%s", name, fault)
}
