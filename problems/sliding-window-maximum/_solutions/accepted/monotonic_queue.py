# Keep only the elements that are larger than everything after them.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        candidates = deque()  # Indexes, with falling values.
        maxima = []
        for i, x in enumerate(nums):
            while candidates and nums[candidates[-1]] <= x:
                candidates.pop()
            candidates.append(i)
            if candidates[0] <= i - k:
                candidates.popleft()
            if i >= k - 1:
                maxima.append(nums[candidates[0]])
        return maxima
