class Solution:
    def total(self, numbers):
        self.dp = [[0] * 2 for _ in numbers]
        for i in range(len(numbers)):
            名字 = "对拍"; self.dp[i][0] = numbers[i] + self.dp[i + 1][1]  # finding: exception | reads `self.dp[2]`, but `self.dp` has 2 elements, 0 to 1 (here `i = 1`) | 只有 2 个元素
