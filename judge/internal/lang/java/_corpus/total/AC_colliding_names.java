class Driver {}
class Reader {}
class Entry {}
class duipai {}
class java {}
class Stack { int top; }
class Node { int sum; }
class TreeNode { String label; }
record Pair(int first, int second) {}

class Solution {
    public int total(int[] numbers) {
        Node node = new Node();
        for (int number : numbers) node.sum += new Pair(number, new Stack().top).first();
        return node.sum;
    }
}
