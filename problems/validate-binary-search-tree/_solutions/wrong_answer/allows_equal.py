# Checks that the values are sorted, which lets equal ones pass.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def inorder(node: Optional[TreeNode]) -> List[int]:
            return [*inorder(node.left), node.val, *inorder(node.right)] if node else []

        values = inorder(root)
        return values == sorted(values)
