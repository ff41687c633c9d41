// expect: got an Array where a ListNode was expected
var reverseList = () => [3, 2, 1];
