# Mistake: Considers only paths through the root.
# 错误：只考虑了经过根节点的路径。
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        def gain(node: Optional[TreeNode]) -> int:
            return max(0, node.val + max(gain(node.left), gain(node.right))) if node else 0

        return gain(root.left) + root.val + gain(root.right)
