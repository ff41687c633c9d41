# Mistake: Reads the left child after it has been replaced.
# 错误：左孩子已被覆盖之后才去读取它。
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            root.left = self.invertTree(root.right)
            root.right = self.invertTree(root.left)
        return root
