# At each number, explore the subsets without it and then those with it.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found, chosen = [], []

        def decide(i: int) -> None:
            if i == len(nums):
                found.append(chosen.copy())
                return
            decide(i + 1)
            chosen.append(nums[i])
            decide(i + 1)
            chosen.pop()

        decide(0)
        return found
