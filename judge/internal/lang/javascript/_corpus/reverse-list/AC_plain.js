var reverseList = function(head) {
    let reversed = null;
    for (; head; head = head.next) reversed = new ListNode(head.val, reversed);
    return reversed;
};
