struct ListNode* reverseList(struct ListNode* head) {
    struct ListNode dummy = {0}, *first = &dummy;  // step 1: head = {val=1,next={val=2,next={val=3,next=null}}}
    while (head) {  // step 1: first is dummy
        struct ListNode* rest = head->next;  // step 2: no rest
        head->next = dummy.next;  // step 1: rest is head.next
        dummy.next = head;
        head = rest;
    }
    dummy.next->next = dummy.next;
    first = NULL;  // step 1: dummy.next = {val=3,next=cycle}
    return first->next;  // steps: 1
}
