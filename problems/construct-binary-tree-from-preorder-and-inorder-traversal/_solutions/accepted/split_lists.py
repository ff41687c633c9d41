# The first of preorder is the root, and its place in inorder splits both lists.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        if not preorder:
            return None
        root = TreeNode(preorder[0])
        k = inorder.index(root.val)
        root.left = self.buildTree(preorder[1 : k + 1], inorder[:k])
        root.right = self.buildTree(preorder[k + 1 :], inorder[k + 1 :])
        return root
