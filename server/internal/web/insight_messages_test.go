package web

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/misconception"
	"github.com/duipai-oj/duipai/server/internal/similarity"
)

// insightFamilies are the messages whose names are put together.
func insightFamilies() []string {
	kinds := []misconception.Kind{misconception.NoSmallCase, misconception.TooSlow, misconception.TooLarge, misconception.CompileError, misconception.NotRun}
	doubts := []similarity.Doubt{similarity.TooShort, similarity.TooCommon}
	return slices.Concat(
		family("insight_kind.", kinds...), family("insight_kind_help.", kinds...),
		family("insight_standing.", misconception.Unsolved, misconception.SolvedSince, misconception.SolvedBefore),
		family("insight_doubt.", doubts...), family("insight_doubt_help.", doubts...),
	)
}
