package practice

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Measure is what a problem's leaderboard goes by.
type Measure string

// The measures.
const (
	byTime   Measure = "time"
	byMemory Measure = "memory"
)

// Measures lists the measures.
func Measures() []Measure { return []Measure{byTime, byMemory} }

// Best is a user's least time and least memory, which may be of different submissions. Place is of the one that the board goes by.
type Best struct {
	ranking.Place
	Time     time.Duration
	MemoryKB int64
}

func bestOf(b store.Best) Best {
	return Best{Place: ranking.PlaceOf(b.Place), Time: b.Time, MemoryKB: b.MemoryKB}
}

// BoardChoice names one of a problem's leaderboards. Measure may be empty for ByTime, and Language for the viewer's own or else the most used.
type BoardChoice struct {
	Language string
	Measure  Measure
}

// Board is a page of a problem's leaderboard, on which the earlier submission wins a tie.
type Board struct {
	paging.Page[Best]
	BoardChoice
	Entry catalog.Entry
	// Languages are those in which it has been solved, the most used first.
	Languages []store.BoardLanguage
	// Size counts the rows on all pages.
	Size int64
	// Own is the viewer's row, on whichever page that is. It is nil if they have none.
	Own *Best
}

// Board is refused to one who may not see other people's results.
func (s *Service) Board(ctx context.Context, viewer access.Viewer, slug string, choice BoardChoice, request paging.Request) (board Board, err error) {
	if board.Entry, err = s.parts.Catalog.Problem(ctx, viewer, slug); err != nil {
		return Board{}, err
	}
	if err := board.Entry.Sight.Results.Require("its leaderboard", "排行榜"); err != nil {
		return Board{}, err
	}
	if err := s.checkChoice(ctx, choice); err != nil {
		return Board{}, err
	}
	q := s.parts.Store.Read(ctx)
	if board.Languages, err = q.BoardLanguages(slug, viewer.ID); err != nil {
		return Board{}, err
	}
	board.BoardChoice = BoardChoice{Language: choice.Language, Measure: cmp.Or(choice.Measure, byTime)}
	if board.Language == "" && len(board.Languages) > 0 {
		board.Language = board.Languages[max(0, slices.IndexFunc(board.Languages, func(l store.BoardLanguage) bool { return l.Own }))].Language
	}
	stored := store.BestBoard{Problem: slug, Language: board.Language, ByMemory: board.Measure == byMemory}
	fetch := func(after int64, limit int) ([]store.Best, error) { return q.BestPlaces(stored, after, limit) }
	if board.Page, err = paging.Read(request, fetch, bestOf, func(b Best) int64 { return b.Rank }); err != nil {
		return Board{}, err
	}
	for _, l := range board.Languages {
		if l.Language == board.Language {
			board.Size = l.Solvers
		}
	}
	own, ranked, err := q.BestPlace(stored, viewer.ID)
	if ranked {
		board.Own = new(bestOf(own))
	}
	return board, err
}

func (s *Service) checkChoice(ctx context.Context, choice BoardChoice) error {
	var languages []string
	for _, l := range s.parts.Catalog.AllLanguages(ctx) {
		languages = append(languages, l.ID)
	}
	return cmp.Or(requireOneOf("by", choice.Measure, Measures()), requireOneOf("language", choice.Language, languages))
}
