typedef struct node {
    int val;
    struct node* next;
} ListNode;

ListNode* reverseList(ListNode* head) {
    ListNode* reversed = NULL;
    for (ListNode* rest; head; reversed = head, head = rest) rest = head->next, head->next = reversed;
    return reversed;
}
