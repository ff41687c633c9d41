package queue

import (
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const keptNeeds = 4096

// Ability says which tasks a worker can take. A nil one takes any.
type Ability struct {
	Languages []string
	// Lacks names the built-in problems whose code the worker does not have, or has in another form.
	Lacks []string
}

// needs is what a task asks of a worker.
type needs struct {
	languages []string
	builtIn   string
}

type definitionKey struct {
	slug      string
	definedIn int64
}

func (a *Ability) meets(n needs) bool {
	return a == nil || !slices.Contains(a.Lacks, n.builtIn) && a.speaks(n.languages)
}

func (a *Ability) speaks(languages []string) bool {
	return !slices.ContainsFunc(languages, func(id string) bool { return !slices.Contains(a.Languages, id) })
}

// needsOf takes a task that has been pinned.
func (q *Queue) needsOf(queries store.Queries, task worker.Task) (n needs, err error) {
	switch {
	case q.fleet == nil:
		return n, nil
	case task.Draft != nil:
		n = needsOfPackage(task.Draft)
	default:
		n, err = q.needsOfRevision(queries, task.Problem, task.Revision)
	}
	if own := task.Solution.Language; own != "" && !slices.Contains(n.languages, own) {
		n.languages = append([]string{own}, n.languages...)
	}
	return n, err
}

func (q *Queue) needsOfRevision(queries store.Queries, slug string, revision int64) (needs, error) {
	definedIn, err := queries.DefinedIn(slug, revision)
	if err != nil {
		return needs{}, err
	}
	key := definitionKey{slug, definedIn}
	if n, found := q.problemNeeds.Get(key); found {
		return n, nil
	}
	definition, err := queries.Definition(slug, definedIn)
	if definition == nil {
		return needs{}, err
	}
	n := needsOfPackage(definition)
	q.problemNeeds.Add(key, n)
	return n, nil
}

func needsOfPackage(p *pack.Package) needs {
	return needs{languages: languagesOf(p), builtIn: p.BuiltIn}
}

// languagesOf leaves out the filed solutions, which the judge skips where it lacks their language.
func languagesOf(p *pack.Package) (languages []string) {
	programs := []*pack.Program{p.Reference, p.Generator}
	for _, tool := range []*pack.Tool{p.Checker, p.Interactor} {
		if tool != nil {
			programs = append(programs, &tool.Program)
		}
	}
	for _, validator := range p.Validators {
		programs = append(programs, &validator.Program)
	}
	for _, program := range programs {
		if program != nil && !slices.Contains(languages, program.Language) {
			languages = append(languages, program.Language)
		}
	}
	return languages
}

// waitingFor lists the first stored jobs that a crew can take, passing over the others.
func (q *Queue) waitingFor(ctx context.Context, crew *Crew, among store.JobFilter, limit int) ([]store.Job, error) {
	q.mu.Lock()
	ability := crew.ability
	q.mu.Unlock()
	queries := q.store.Read(ctx)
	if ability == nil {
		return queries.WaitingJobs(among, limit)
	}
	var fit, unfit []string
	for {
		jobs, err := queries.WaitingJobsWithin(among, ability.Languages, unfit, limit)
		if err != nil {
			return nil, err
		}
		known := len(unfit)
		for _, job := range jobs {
			switch {
			case slices.Contains(fit, job.Problem) || slices.Contains(unfit, job.Problem):
			case q.canTakeProblem(queries, ability, job.Problem):
				fit = append(fit, job.Problem)
			default:
				unfit = append(unfit, job.Problem)
			}
		}
		if len(unfit) == known {
			return jobs, nil
		}
	}
}

// canTakeProblem says yes to one that cannot be read, so that its jobs fail and do not hold up the rest.
func (q *Queue) canTakeProblem(queries store.Queries, ability *Ability, slug string) bool {
	task, err := pin(queries, worker.Task{Problem: slug})
	if err != nil {
		return true
	}
	n, err := q.needsOf(queries, task)
	return err != nil || ability.meets(n)
}

// stranded refuses an errand that someone waits for, if no worker can take it. It needs q.mu.
func (q *Queue) stranded(e *errand) error {
	if q.fleet == nil || e.job.Priority != store.PriorityForeground {
		return nil
	}
	var anyone, speaker bool
	for _, crew := range q.crews {
		if crew.open && crew.ability.meets(e.needs) {
			return nil
		}
		anyone, speaker = anyone || crew.open, speaker || crew.open && crew.ability.speaks(e.needs.languages)
	}
	switch obstacle := q.fleet.Obstacle(); {
	case !obstacle.IsZero():
		return refusal.New(refusal.Unavailable, "%s; try again in a moment", "%s，请稍后重试", obstacle)
	case !anyone:
		return refusal.New(refusal.Unavailable, "no worker is connected; try again in a moment, or ask the admin to start one with `duipai worker`",
			"当前没有评测机在线；请稍后重试，或请管理员用 `duipai worker` 启动一台")
	case !speaker:
		return refusal.New(refusal.Unavailable, "no connected worker has the languages that this needs: %s",
			"在线的评测机中没有一台具备所需的语言：%s", strings.Join(e.needs.languages, ", "))
	}
	return refusal.New(refusal.Unavailable, "no connected worker has this site's version of %s; the admin must run the same build of Duipai on both",
		"在线的评测机中没有一台具备本站版本的 %s；管理员需要让两者运行同一构建的 Duipai", e.needs.builtIn)
}

// refuseStranded answers the errands whose last worker has gone. It needs q.mu.
func (q *Queue) refuseStranded() {
	q.errands = slices.DeleteFunc(q.errands, func(e *errand) bool {
		if e.refusal = q.stranded(e); e.refusal == nil {
			return false
		}
		e.done <- nil
		return true
	})
}
