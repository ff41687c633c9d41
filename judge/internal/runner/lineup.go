package runner

import (
	"context"
	"errors"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

// maxHalvings bounds the search for a member that breaks its batch and cannot be named.
const maxHalvings = 2

// Lineup builds sources in batches, each when one of its members is first asked for. It is for one goroutine.
type Lineup struct {
	language  *Language
	toolchain *installation
	signature value.Signature
	roster    lang.Roster
	// waiting has the batch of each source that is not yet built, once that is known.
	waiting map[int]*batch
	seats   map[int]Seat
	count   int
	// retried has the logs that called for one of a recipe's retries, which every later batch will need too.
	retried []string
}

type batch struct {
	members  []int
	cautious bool
	halvings int
}

// Seat is where a source of a lineup is.
type Seat struct {
	// Program is nil for a source that must be compiled alone. It is not Compiled if the source has an error.
	Program *Program
	// Choice is for Session.Choose.
	Choice int
}

// Lineup takes cleaned sources. It returns nil if the language cannot build them together.
// plainStreams says that a whole program only reads standard input and writes standard output.
func (l *Language) Lineup(s value.Signature, plainStreams bool, original string, sources []string) *Lineup {
	toolchain := l.installation()
	if toolchain.Lineup.Muster == nil || s.IsStreams() && !plainStreams && toolchain.Lineup.Launch != nil {
		return nil
	}
	return &Lineup{
		language: l, toolchain: toolchain, signature: s, roster: toolchain.Lineup.Muster(s, original, sources),
		waiting: map[int]*batch{}, seats: map[int]Seat{}, count: len(sources),
	}
}

// Holds is false for a source that must be compiled alone. That may come to light only as its batch is built.
func (l *Lineup) Holds(source int) bool {
	if seat, isBuilt := l.seats[source]; isBuilt {
		return seat.Program != nil
	}
	return l.roster.Holds(source)
}

// Seat builds the batch of a source, unless that is done.
func (l *Lineup) Seat(ctx context.Context, source int) (Seat, error) {
	for l.Holds(source) {
		if seat, isBuilt := l.seats[source]; isBuilt {
			return seat, nil
		}
		if l.waiting[source] == nil {
			l.enlist(ctx, source)
		}
		if err := l.build(ctx, l.waiting[source]); err != nil {
			return Seat{}, err
		}
	}
	return Seat{}, nil
}

// enlist makes a batch of a source and those that follow it.
func (l *Lineup) enlist(ctx context.Context, first int) {
	members := []int{first}
	for step := 1; step < l.count && len(members) < l.toolchain.Lineup.Size && ctx.Err() == nil; step++ {
		source := (first + step) % l.count
		if l.waiting[source] == nil && l.Holds(source) {
			members = append(members, source)
		}
	}
	l.queue(&batch{members: members})
}

func (l *Lineup) queue(b *batch) {
	for _, member := range b.members {
		l.waiting[member] = b
	}
}

// build seats the members of a batch, or else queues them to be tried in another way.
// It may take several rounds, as a compiler keeps some errors back until others are gone.
func (l *Lineup) build(ctx context.Context, b *batch) error {
	for len(b.members) > 0 {
		program := l.newProgram()
		plan, baked, err := l.bake(ctx, program, b)
		if err != nil {
			return err
		}
		if baked.succeeded {
			program.Compiled = true
			l.seat(b.members, program, plan.Choices)
			return nil
		}
		var blamed []int
		if plan.Blame != nil {
			blamed = plan.Blame(baked.log)
		}
		if len(blamed) > 0 {
			l.seat(blamed, l.newProgram(), nil)
			b.members = slices.DeleteFunc(b.members, func(member int) bool { return slices.Contains(blamed, member) })
			continue
		}
		if _, exists := plan.Recipe.After(baked.log); exists {
			l.retried = append(l.retried, baked.log)
			continue
		}
		if b.cautious || baked.limited {
			l.halve(b)
			return nil
		}
		b.cautious = true
	}
	return nil
}

func (l *Lineup) halve(b *batch) {
	if b.halvings == maxHalvings || len(b.members) <= 2 {
		l.seat(b.members, nil, nil)
		return
	}
	for half := range slices.Chunk(b.members, (len(b.members)+1)/2) {
		l.queue(&batch{members: half, cautious: b.cautious, halvings: b.halvings + 1})
	}
}

func (l *Lineup) seat(members []int, program *Program, choices map[int]int) {
	for _, member := range members {
		seat := Seat{Program: program, Choice: member}
		if choices != nil {
			seat.Choice = choices[member]
		}
		l.seats[member] = seat
	}
}

func (l *Lineup) newProgram() *Program {
	toolchain := l.toolchain
	p := &Program{
		language: l.language, epoch: l.language.epoch.Load(), toolchain: toolchain, files: map[string]product{},
		whole: l.signature.IsStreams(), launch: toolchain.Launch, explainCrash: toolchain.ExplainCrash,
	}
	if p.whole {
		p.launch, p.explainCrash = toolchain.Whole.Launch, toolchain.Whole.ExplainCrash
	}
	if launch := toolchain.Lineup.Launch; launch != nil {
		p.launch = func(memoryBytes int64) lang.Launch { return launch(l.signature, memoryBytes) }
	}
	return p
}

// bake keeps far more of the log than a learner is shown, as every error in it spares a round.
func (l *Lineup) bake(ctx context.Context, p *Program, b *batch) (lang.Batch, baking, error) {
	plan, rejection := l.roster.Build(b.members, b.cautious)
	if rejection != nil {
		failed := baking{log: rejection.Error()}
		return lang.Batch{Blame: plan.Blame}, failed, nil //nolint:nilerr // It is a compile error.
	}
	if len(plan.Recipe.Steps) == 0 {
		p.keepSources(plan.Recipe)
		return plan, baking{succeeded: true}, nil
	}
	for _, log := range l.retried {
		if retry, exists := plan.Recipe.After(log); exists {
			plan.Recipe = retry
		}
	}
	allowed := budget{cpu: CompileTime, limits: compileLimits(), logBytes: floodLogBytes}
	mounts, err := p.withKit(ctx, p.toolchain.BuildMounts)
	if err != nil {
		return plan, baking{}, err
	}
	baked, err := l.language.runner.bake(ctx, plan.Recipe, mounts, allowed, p.keep)
	if errors.Is(err, errProductTooLarge) {
		return plan, baking{limited: true}, nil
	}
	return plan, baked, err
}
