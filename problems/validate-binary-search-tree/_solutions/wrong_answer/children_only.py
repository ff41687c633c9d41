# Mistake: Compares each node with its children, and with nothing deeper.
# 错误：只把每个节点与它的孩子比较，没有考虑更深的节点。
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        if root is None:
            return True
        if root.left and root.left.val >= root.val or root.right and root.right.val <= root.val:
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
