struct ListNode* mergeTwoLists(struct ListNode* a, struct ListNode* b) {
    struct ListNode head;
    struct ListNode* tail = &head;
    while (a && b) { // memory@5: && => ||
        if (a->val <= b->val) { // wrong: <= => >=
            tail->next = a;
            a = a->next; // endless@4: a = a->next; =>
        } else {
            tail->next = b;
            b = b->next;
        }
        tail = tail->next; // wrong: tail = tail->next; =>
    }
    tail->next = a ? a : b; // wrong: a ? a : b => a
    return head.next;
}
