typedef struct ListNode {
    struct ListNode* next;
    char spare[20];
    int val;
} ListNode;

ListNode* reverseList(ListNode* head) {
    if (!head || !head->next) return head;
    ListNode* last = reverseList(head->next);
    head->next->next = head;
    head->next = NULL;
    return last;
}
