# Mistake: Checks that the values are sorted, which lets equal ones pass.
# 错误：只检查了各个值是否有序，于是相等的值也能通过。
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def inorder(node: Optional[TreeNode]) -> List[int]:
            return [*inorder(node.left), node.val, *inorder(node.right)] if node else []

        values = inorder(root)
        return values == sorted(values)
