# Mistake: Starts the list with -10000, which is not below every value.
# 错误：列表以 -10000 开头，但它并不小于所有的值。
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        ends = [-10000]
        for number in nums:
            if number > ends[-1]:
                ends.append(number)
            else:
                ends[bisect_left(ends, number)] = number
        return max(1, len(ends) - 1)
