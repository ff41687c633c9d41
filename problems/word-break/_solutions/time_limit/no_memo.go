// Tries each word at the front, and remembers nothing.
func wordBreak(s string, wordDict []string) bool {
	for _, word := range wordDict {
		if rest, found := strings.CutPrefix(s, word); found && wordBreak(rest, wordDict) {
			return true
		}
	}
	return s == ""
}
