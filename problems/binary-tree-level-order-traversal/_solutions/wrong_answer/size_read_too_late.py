# Compares with the size of the queue while it is changing.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, pending = [], deque([root] if root else [])
        while pending:
            level = []
            while len(level) < len(pending):
                node = pending.popleft()
                level.append(node.val)
                pending.extend(child for child in (node.left, node.right) if child)
            levels.append(level)
        return levels
