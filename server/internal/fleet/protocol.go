// Package fleet is what a site (package hub) and its remote workers (package node) share: their messages,
// and their use of NATS JetStream.
//
// The site claims a job for each free slot, and publishes it on a work queue from which workers of the same
// abilities pull. A worker asks leave to start, fetches the files that it lacks, publishes its report on a
// second queue, and acknowledges the job. The broker holds nothing that the site cannot make again.
package fleet

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
)

// The subjects. Those that end in a dot are followed by a pool or by a worker's id.
const (
	Jobs     = "duipai.jobs."
	Reports  = "duipai.reports"
	Presence = "duipai.site.presence"
	Beats    = "duipai.site.beat"
	Starts   = "duipai.site.start"
	Wants    = "duipai.site.want"
	Progress = "duipai.site.progress"
	RollCall = "duipai.workers.call"
	Revokes  = "duipai.workers.revoke."
)

// DefaultHeartbeat is the unit of all waiting. The site chooses it, and tells the workers.
const DefaultHeartbeat = 2 * time.Second

// Spans of time, in heartbeats.
const (
	// RedeliverAfter is how long JetStream waits to hear of a message that it has delivered.
	RedeliverAfter = 5
	// LostAfter is how long the site waits to hear of a worker, or of a claim.
	LostAfter = 8
	// RestAfter is how long a worker must have been idle before it gives memory back.
	RestAfter = 15
)

// Beat is a worker's word that it is there. The answer is a Welcome.
type Beat struct {
	Greeting
	ID      string  `json:"id"`
	Profile Profile `json:"profile"`
	State   State   `json:"state"`
	// Holding lists the tokens of its claims.
	Holding []string `json:"holding,omitempty"`
}

// State says whether a worker takes jobs.
type State string

// The states.
const (
	Joining  State = "joining"
	Ready    State = "ready"
	Draining State = "draining"
	Gone     State = "gone"
)

// Welcome answers a Beat.
type Welcome struct {
	// Refusal says why the worker cannot serve this site.
	Refusal   string        `json:"refusal,omitempty"`
	Heartbeat time.Duration `json:"heartbeat,omitempty"`
	// Revoked lists those of its claims that it should drop.
	Revoked []string `json:"revoked,omitempty"`
	// Lacks counts the site's built-in problems that it cannot judge.
	Lacks int `json:"lacks,omitempty"`
}

// Job is a claim on its way to a worker.
type Job struct {
	Token string `json:"token"`
	// Task holds a worker.Task, and Definition, unless the task has a draft, the pack.Package of its revision.
	Task       Parcel `json:"task"`
	Definition Parcel `json:"definition,omitzero"`
}

// Start asks leave to work on a job that was delivered. The answer is a Leave.
type Start struct {
	Token  string `json:"token"`
	Worker string `json:"worker"`
}

// Leave answers a Start. When nothing is set, the job is left for JetStream to deliver again.
type Leave struct {
	Granted bool `json:"granted,omitempty"`
	// Stale says that the claim has ended.
	Stale bool `json:"stale,omitempty"`
	// Background work is not worth finishing when the worker is told to stop.
	Background bool `json:"background,omitempty"`
}

// Want asks the site to put one of a claim's files into the object store. The answer is a Supply.
type Want struct {
	Token string `json:"token"`
	Hash  string `json:"hash"`
	// Damaged identifies the copy there that could not be read, if there is one.
	Damaged string `json:"damaged,omitempty"`
}

// Supply answers a Want. When nothing is set, the file is there.
type Supply struct {
	// Pending says that it is still on its way.
	Pending bool   `json:"pending,omitempty"`
	Failure string `json:"failure,omitempty"`
	// Final says that asking again would not help.
	Final bool `json:"final,omitempty"`
	// HostFault is set if the site's own copy is missing or damaged.
	HostFault phrase.Text `json:"host_fault,omitzero"`
}

// Advance tells how far a claim has come.
type Advance struct {
	Token    string         `json:"token"`
	Progress judge.Progress `json:"progress"`
}

// Report ends a claim.
type Report struct {
	Token string `json:"token"`
	// Outcome holds a worker.Outcome. It is zero if the work was interrupted.
	Outcome Parcel `json:"outcome,omitzero"`
}

// Parcel is JSON that travels within its message if it is small, and otherwise in the object store.
type Parcel struct {
	blob.Ref
	Inline []byte `json:"inline,omitempty"`
}

// IsZero reports whether there is no parcel.
func (p Parcel) IsZero() bool { return p.Ref.IsZero() }

// Wrap makes a parcel. Unless it is Inline, the content must be put into the object store.
func Wrap(content []byte) Parcel {
	// A broker's messages may be as small as the object store's chunks of 128 KiB, and a job holds two parcels in base64.
	const maxInline = 32 << 10
	sum := sha256.Sum256(content)
	parcel := Parcel{Ref: blob.Ref{Hash: hex.EncodeToString(sum[:]), Size: int64(len(content))}}
	if len(content) <= maxInline {
		parcel.Inline = content
	}
	return parcel
}

// FilesOf lists what is needed to judge with a package, which may be nil.
func FilesOf(p *pack.Package) []blob.Ref {
	if p == nil {
		return nil
	}
	judged := *p
	judged.Attachments = nil
	return judged.Files()
}

// Inputs lists the files that a task itself names.
func Inputs(task worker.Task) []blob.Ref {
	return append(FilesOf(task.Draft), FilesOf(&pack.Package{Tests: task.Unvetted})...)
}

// Outputs lists the files that a task has made.
func Outputs(task worker.Task, outcome worker.Outcome) []blob.Ref {
	var made pack.Package
	if outcome.Package != nil {
		made.Tests = slices.Clone(outcome.Package.Tests)
	}
	for _, vetted := range outcome.Vetted {
		made.Tests = append(made.Tests, vetted.Test)
	}
	given := map[blob.Ref]bool{}
	for _, ref := range Inputs(task) {
		given[ref] = true
	}
	return slices.DeleteFunc(made.Files(), func(ref blob.Ref) bool { return given[ref] })
}
