# Fill each place with every number that is not yet used.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders, order = [], []
        used = [False] * len(nums)

        def extend() -> None:
            if len(order) == len(nums):
                orders.append(order.copy())
                return
            for i, number in enumerate(nums):
                if not used[i]:
                    used[i] = True
                    order.append(number)
                    extend()
                    order.pop()
                    used[i] = False

        extend()
        return orders
