# Takes an arm even when its sum is negative.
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
