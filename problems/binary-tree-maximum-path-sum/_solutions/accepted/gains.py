# A node joins both arms for the answer, but passes only the better one up.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = root.val

        def gain(node: Optional[TreeNode]) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return best
