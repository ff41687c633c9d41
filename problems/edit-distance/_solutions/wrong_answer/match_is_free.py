# Mistake: Makes all three moves free when the letters match, so one letter can match twice.
# 错误：字母相同时三种操作都不计代价，于是一个字母可以匹配两次。
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for i, a in enumerate(word1):
            row = [i + 1]
            for j, b in enumerate(word2):
                row.append(min(above[j], above[j + 1], row[j]) + (a != b))
            above = row
        return above[-1]
