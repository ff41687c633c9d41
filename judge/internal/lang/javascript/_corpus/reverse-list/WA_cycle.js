// expect: the list has a cycle
var reverseList = (head) => (head.next.next = head);
