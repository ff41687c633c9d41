package courseorder

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// checkOrder accepts any order that takes each course once, and after its prerequisites.
func checkOrder(courses int, prerequisites [][]int, expected, actual []int) error {
	switch {
	case len(expected) == 0 && len(actual) == 0:
		return nil
	case len(expected) == 0:
		return phrase.New("the prerequisites form a cycle, so not every course can be taken, and the answer should be empty",
			"先修关系中有环，无法修完全部课程，所以答案应为空数组")
	case len(actual) == 0:
		return phrase.New("the answer is empty, but the prerequisites form no cycle, so every course can be taken",
			"答案为空，但先修关系中没有环，全部课程都可以修完")
	}
	placeOf := slices.Repeat([]int{-1}, courses)
	for place, course := range actual {
		if course < 0 || course >= courses {
			return phrase.New("the answer[%d] is %d, but the courses are numbered from 0 to %d", "答案[%d] 为 %d，但课程的编号是 0 到 %d", place, course, courses-1)
		}
		if placeOf[course] >= 0 {
			return phrase.New("the answer takes course %d more than once", "答案中课程 %d 出现了不止一次", course)
		}
		placeOf[course] = place
	}
	if missing := slices.Index(placeOf, -1); missing >= 0 {
		return phrase.New("the answer leaves out course %d", "答案漏掉了课程 %d", missing)
	}
	for _, pair := range prerequisites {
		if course, needed := pair[0], pair[1]; placeOf[course] < placeOf[needed] {
			return phrase.New("the answer takes course %[1]d before course %[2]d, but the pair [%[1]d,%[2]d] says that %[2]d comes first",
				"答案把课程 %[1]d 排在了课程 %[2]d 之前，但 [%[1]d,%[2]d] 要求先修课程 %[2]d", course, needed)
		}
	}
	return nil
}
