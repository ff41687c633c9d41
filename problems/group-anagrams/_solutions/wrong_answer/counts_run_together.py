# Mistake: Joins the counts with no separator.
# 错误：把各字母的个数拼接起来时没有加分隔符。
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for word in strs:
            groups["".join(str(word.count(c)) for c in "abcdefghijklmnopqrstuvwxyz")].append(word)
        return list(groups.values())
