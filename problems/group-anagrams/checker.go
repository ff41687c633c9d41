package groupanagrams

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// checkGroups accepts the groups, and the words in each, in any order.
func checkGroups(strs []string, expected, actual [][]string) error {
	if err := check.AnyOrder(strs, slices.Concat(actual...)); err != nil {
		return err
	}
	groupOf := make(map[string]int, len(strs))
	for i, group := range expected {
		for _, word := range group {
			groupOf[word] = i
		}
	}
	firstWord := map[int]string{}
	for i, group := range actual {
		if len(group) == 0 {
			return phrase.New("the answer[%d] is an empty group", "答案[%d] 是一个空的分组", i)
		}
		id := groupOf[group[0]]
		for _, word := range group {
			if groupOf[word] != id {
				return phrase.New("%q and %q are in one group, but are not anagrams", "%q 和 %q 被分在同一组，但它们不是字母异位词", group[0], word)
			}
		}
		if other, seen := firstWord[id]; seen {
			return phrase.New("%q and %q are anagrams, but are in different groups", "%q 和 %q 互为字母异位词，却被分在不同的组", other, group[0])
		}
		firstWord[id] = group[0]
	}
	return nil
}
