// Mistake: Tries each word at the front, and remembers nothing.
// 错误：在开头尝试每个单词，却没有记住任何结果。
func wordBreak(s string, wordDict []string) bool {
	for _, word := range wordDict {
		if rest, found := strings.CutPrefix(s, word); found && wordBreak(rest, wordDict) {
			return true
		}
	}
	return s == ""
}
