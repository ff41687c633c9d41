class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        seen = set()
        left = 0
        best = 0  # wrong: = 0 => = 1
        for right, ch in enumerate(s):
            while ch in seen:  # wrong: while => if
                seen.discard(s[left])  # wrong: s[left] => ch
                left += 1  # endless@7: left += 1 => pass
            seen.add(ch)
            best = max(best, right - left + 1)  # wrong: + 1 => ;; wrong: max(best, right - left + 1) => right - left + 1
        return best
