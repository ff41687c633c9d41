# Mistake: Starts from the limits of an int, which are themselves possible values.
# 错误：用 int 的极值作初始边界，但它们本身也是可能的值。
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def within(node: Optional[TreeNode], low: int, high: int) -> bool:
            if node is None:
                return True
            return low < node.val < high and within(node.left, low, node.val) and within(node.right, node.val, high)

        return within(root, -(2**31), 2**31 - 1)
