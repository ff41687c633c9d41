// Keep the current head of every list in a min-heap.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto later = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads(later);
        for (ListNode* head : lists) {
            if (head) heads.push(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            tail->next = heads.top();
            heads.pop();
            tail = tail->next;
            if (tail->next) heads.push(tail->next);
        }
        return dummy.next;
    }
};
