# Every node must lie strictly between the bounds that its ancestors set.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def within(node: Optional[TreeNode], low: float, high: float) -> bool:
            if node is None:
                return True
            if not low < node.val < high:
                return False
            return within(node.left, low, node.val) and within(node.right, node.val, high)

        return within(root, -inf, inf)
