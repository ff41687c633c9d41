class Solution:
    def total(numbers):  # finding: exception | `total` needs `self` | 第一个参数
        return sum(numbers)
