// cut
class Solution {
    int total(int[] numbers) {
        for (int i = 0; i <= Integer.MAX_VALUE; i++); // spins
        return 0;
    }
}
