# Starts from the limits of an int, which are themselves possible values.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def within(node: Optional[TreeNode], low: int, high: int) -> bool:
            if node is None:
                return True
            return low < node.val < high and within(node.left, low, node.val) and within(node.right, node.val, high)

        return within(root, -(2**31), 2**31 - 1)
