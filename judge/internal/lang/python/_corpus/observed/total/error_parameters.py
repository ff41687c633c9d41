class Solution:
    def total(self, numbers, n):  # finding: exception | parameters of `total` | 参数
        return 0
