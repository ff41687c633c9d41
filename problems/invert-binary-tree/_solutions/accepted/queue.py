# Visit the nodes level by level, and swap the children of each.
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        pending = deque([root] if root else [])
        while pending:
            node = pending.popleft()
            node.left, node.right = node.right, node.left
            for child in (node.left, node.right):
                if child:
                    pending.append(child)
        return root
