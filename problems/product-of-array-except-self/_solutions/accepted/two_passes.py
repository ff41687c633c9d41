# Store the prefix products in the answer, then multiply in the suffix products.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        answer = []
        before = 1
        for x in nums:
            answer.append(before)
            before *= x
        after = 1
        for i in reversed(range(len(nums))):
            answer[i] *= after
            after *= nums[i]
        return answer
