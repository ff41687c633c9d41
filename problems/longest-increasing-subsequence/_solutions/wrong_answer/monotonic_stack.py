# Pops every larger value from a stack, and forgets the subsequences that they ended.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        stack, longest = [], 0
        for number in nums:
            while stack and stack[-1] >= number:
                stack.pop()
            stack.append(number)
            longest = max(longest, len(stack))
        return longest
