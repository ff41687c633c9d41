#ifndef ONLINE_JUDGE
struct ListNode { int val; struct ListNode* next; };
#endif
typedef struct ListNode ListNode;
int next[9], val;

ListNode* reverseList(ListNode* head) {
    ListNode* reversed = NULL;
    for (ListNode* rest; head; reversed = head, head = rest) rest = head->next, head->next = reversed;
    return reversed;
}
