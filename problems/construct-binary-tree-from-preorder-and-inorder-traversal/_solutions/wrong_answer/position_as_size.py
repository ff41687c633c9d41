# Mistake: Takes the root's position in the whole of inorder for the size of its left subtree.
# 错误：把根在整个中序序列中的位置当成了左子树的大小。
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        position = {val: i for i, val in enumerate(inorder)}

        def build(values: List[int]) -> Optional[TreeNode]:
            if not values:
                return None
            k = position[values[0]]
            return TreeNode(values[0], build(values[1 : k + 1]), build(values[k + 1 :]))

        return build(preorder)
