# Mistake: Swaps only where a node has two children.
# 错误：只在节点有两个孩子时才交换。
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            left, right = self.invertTree(root.left), self.invertTree(root.right)
            if left and right:
                root.left, root.right = right, left
        return root
