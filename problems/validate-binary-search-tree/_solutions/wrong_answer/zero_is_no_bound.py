# Mistake: Takes a bound of zero for no bound.
# 错误：把边界为 0 当成了没有边界。
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def within(node: Optional[TreeNode], low: Optional[int], high: Optional[int]) -> bool:
            if node is None:
                return True
            if low and node.val <= low or high and node.val >= high:
                return False
            return within(node.left, low, node.val) and within(node.right, node.val, high)

        return within(root, None, None)
