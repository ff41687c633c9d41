# Mistake: Splits by size of value, as if it were a search tree.
# 错误：按数值大小划分左右子树，好像这是一棵二叉搜索树。
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        if not preorder:
            return None
        val = preorder[0]
        left = self.buildTree([x for x in preorder if x < val], inorder)
        right = self.buildTree([x for x in preorder if x > val], inorder)
        return TreeNode(val, left, right)
