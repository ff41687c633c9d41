# Mistake: Pops every larger value from a stack, and forgets the subsequences that they ended.
# 错误：从栈中弹出所有更大的值，忘掉了以它们结尾的子序列。
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        stack, longest = [], 0
        for number in nums:
            while stack and stack[-1] >= number:
                stack.pop()
            stack.append(number)
            longest = max(longest, len(stack))
        return longest
