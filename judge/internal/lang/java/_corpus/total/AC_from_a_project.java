package com.example.练习;

import com.example.common.ListNode;
import static com.example.common.Printer.*;
import javafx.util.Pair;

public class 求和 {
    public static void main(String[] args) { Solution solution = new 求和().new Solution(); }

    class Solution {
        public int total(int[] numbers) { return new Pair<>(new ListNode(), Arrays.stream(numbers).sum()).getValue(); }
    }
}
