package catalog

import (
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Languages lists the languages on offer, in display order.
func (s *Service) Languages(ctx context.Context) []judge.Language {
	return slices.DeleteFunc(slices.Clone(s.AllLanguages(ctx)), func(l judge.Language) bool { return !l.Offered })
}

// fleetOf is those Workers that may be in other processes.
type fleetOf interface {
	Fleet() queue.Fleet
	LocalSlots() int
}

// fleet is nil on a site that has none. alone says that this host judges nothing itself.
func (s *Service) fleet() (fleet queue.Fleet, alone bool) {
	if workers, ok := s.workers.(fleetOf); ok && workers.Fleet() != nil {
		return workers.Fleet(), workers.LocalSlots() == 0
	}
	return nil, false
}

// AllLanguages also lists those that no worker has, with their remedies. Until a fleet's first worker
// has been heard from, every language is offered, so that submissions are taken while the broker is down.
func (s *Service) AllLanguages(ctx context.Context) []judge.Language {
	languages := s.judge.Languages(ctx)
	fleet, alone := s.fleet()
	if fleet == nil {
		return languages
	}
	remote := fleet.Offered()
	for i := range languages {
		l := &languages[i]
		switch at := slices.IndexFunc(remote, func(other judge.Language) bool { return other.ID == l.ID }); {
		case l.Offered && !alone:
		case at >= 0:
			*l = remote[at]
		case len(remote) == 0:
			l.Offered, l.Version, l.Fault, l.Remedy = true, "", phrase.Text{}, phrase.Text{}
		default:
			l.Offered, l.Version, l.Fault = false, "", phrase.New("no worker has it", "没有评测机提供它")
		}
	}
	return languages
}

// Isolation describes the sandbox. When it is not Available, runs and submissions are refused.
func (s *Service) Isolation() judge.Isolation {
	if _, alone := s.fleet(); alone {
		return judge.Isolation{Available: true, Summary: phrase.New("code runs only on the fleet's workers, each in its own sandbox", "代码只在各评测机的沙箱中运行")}
	}
	return s.judge.Isolation()
}

// RequireIsolation refuses, with the remedy, if this host's workers could not run a solution.
func (s *Service) RequireIsolation() error {
	isolation := s.Isolation()
	if isolation.Available || !s.workers.HasWorkers() {
		return nil
	}
	return refusal.New(refusal.Unavailable, "%s %s", "%s%s", isolation.Summary, isolation.Remedy)
}

// RequireLanguage refuses a language that is not on offer.
func (s *Service) RequireLanguage(ctx context.Context, id string) error {
	var offered []string
	var missing judge.Language
	for _, language := range s.AllLanguages(ctx) {
		switch {
		case language.Offered:
			offered = append(offered, language.ID)
		case language.ID == id:
			missing = language
		}
	}
	if slices.Contains(offered, id) {
		return nil
	}
	if fleet, _ := s.fleet(); fleet != nil && missing.ID != "" {
		return refusal.New(refusal.Invalid, "no worker of this site has %s; the languages are: %s",
			"本站没有评测机提供 %s；可用的语言有：%s", missing.Name, strings.Join(offered, ", ")).At("language")
	}
	if missing.ID != "" {
		return refusal.New(refusal.Invalid, "%s is not offered on this host, where `duipai doctor` says why; the languages are: %s",
			"本机未提供 %s（原因见 `duipai doctor`）；可用的语言有：%s", missing.Name, strings.Join(offered, ", ")).At("language")
	}
	return refusal.New(refusal.Invalid, "there is no language %q; the languages are: %s", "没有 %q 这种语言；可用的语言有：%s",
		value.Abbreviate(id), strings.Join(offered, ", ")).At("language")
}
