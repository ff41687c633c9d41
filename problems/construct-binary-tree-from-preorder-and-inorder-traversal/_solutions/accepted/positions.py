# Take the roots in preorder, and look up where each splits its range of inorder.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        position = {val: i for i, val in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, position[node.val])
            node.right = build(position[node.val] + 1, end)
            return node

        return build(0, len(inorder))
