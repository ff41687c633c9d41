# The numbers before place are chosen; swap each of the others into it in turn.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders = []

        def fill(place: int) -> None:
            if place == len(nums):
                orders.append(nums.copy())
                return
            for i in range(place, len(nums)):
                nums[place], nums[i] = nums[i], nums[place]
                fill(place + 1)
                nums[place], nums[i] = nums[i], nums[place]

        fill(0)
        return orders
