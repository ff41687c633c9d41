var reverseList = function (head) {
  let before = null, node = head;
  while (node) { // step 1: node is head; before = null; head.next.val = 2 // steps: 4
    [node.next, before, node] = [before, node, node.next];
  }
  return before; // step 1: before = {val=3,next={val=2,next={val=1,next=null}}}; before.next.next is head
};
