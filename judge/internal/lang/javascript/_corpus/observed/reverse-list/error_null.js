var reverseList = function (head) {
  const 名字 = "对拍😀"; while (head.next.next.next.next) {} // finding: exception | uses `head.next.next.next`, which is `null` | `null`
};
