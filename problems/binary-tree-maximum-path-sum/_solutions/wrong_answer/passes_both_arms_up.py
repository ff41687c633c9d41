# Mistake: Lets a path keep both arms and go on to the parent.
# 错误：让一条路径同时保留左右两侧，又继续连向父节点。
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        totals = []

        def gain(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            totals.append(gain(node.left) + node.val + gain(node.right))
            return max(0, totals[-1])

        gain(root)
        return max(totals)
