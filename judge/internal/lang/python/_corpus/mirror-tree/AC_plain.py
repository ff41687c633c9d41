class Solution:
    def mirrorTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        return root and TreeNode(root.val, self.mirrorTree(root.right), self.mirrorTree(root.left))
