# Mistake: Takes an arm even when its sum is negative.
# 错误：即使某一侧的和为负，也把它算了进去。
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        totals = []

        def gain(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            left, right = gain(node.left), gain(node.right)
            totals.append(left + node.val + right)
            return node.val + max(left, right)

        gain(root)
        return max(totals)
