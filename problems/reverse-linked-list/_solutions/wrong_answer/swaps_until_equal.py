# Swaps values from both ends, and takes equal values for the meeting point.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        nodes, node = [], head
        while node:
            nodes.append(node)
            node = node.next
        i, j = 0, len(nodes) - 1
        while i < j and nodes[i].val != nodes[j].val:
            nodes[i].val, nodes[j].val = nodes[j].val, nodes[i].val
            i, j = i + 1, j - 1
        return head
