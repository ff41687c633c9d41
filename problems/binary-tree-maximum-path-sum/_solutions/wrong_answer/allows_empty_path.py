# Mistake: Starts the best sum at zero, which no path of negative values reaches.
# 错误：最大和初始化为 0，而全是负数的路径达不到 0。
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        def sums(node: Optional[TreeNode]) -> Tuple[int, int]:
            if node is None:
                return 0, 0
            (best_left, left), (best_right, right) = sums(node.left), sums(node.right)
            return max(best_left, best_right, left + node.val + right), max(0, node.val + max(left, right))

        return sums(root)[0]
