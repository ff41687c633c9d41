class ListNode {
    constructor(x) { this.val = x; this.next = null; }
    pointAt(next) { this.next = next; return this; }
}

function reverseList(head, reversed = null) {
    return head ? reverseList(head.next, head.pointAt(reversed)) : reversed;
}
