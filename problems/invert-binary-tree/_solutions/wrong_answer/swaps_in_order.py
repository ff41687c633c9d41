# Mistake: Swaps between the two calls, so one subtree is mirrored twice and the other never.
# 错误：在两次递归之间交换，于是一棵子树翻转了两次，另一棵没有翻转。
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            self.invertTree(root.left)
            root.left, root.right = root.right, root.left
            self.invertTree(root.right)
        return root
