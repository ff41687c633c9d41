// cut
class Solution {
    int count(int n) {
        int i = 0; // covered
        while (i < n) { // spins // step 5: i = 0
            i *= 2; // spins // covered
        }
        return i; // not covered
    }

    int total(int[] numbers) {
        return count(numbers.length); // waits
    }
}
