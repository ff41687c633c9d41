// input: [5,-7,9]
class Solution {
    static final int LIMIT = 100;
    static int calls;

    public int total(int[] numbers) {
        int result; // steps: 0
        result = 0; // step 1: numbers = [5,-7,9]; no result; no this; @function = total; @globals = LIMIT,calls
        for (int e : numbers) { // steps: 4
            if (e > LIMIT) { // covered
                return 0; // not covered
            } else { // steps: 0
                result += e; // step 2: e = -7; result = 5; calls = 1; @printed = 2 // covered
            }
            calls++;
            System.out.println(e);
        }
        for (int i = 0; i < 3; i++) // steps: 4
            calls += i; // step 3: i = 2; no e
        int k = 0;
        while (k < 3) k++; // step 3: k = 2 // steps: 4
        for (int i = 0; i < 2; i++) k--; // steps: 3 // step 2: i = 0; k = 3 // step 3: i = 1; k = 2
        for (String word : List.of("a", "b")) // steps: 3
            k += word.length();
        outer:
        do {
            switch (k) {
                case 3: k = 1000; continue outer; // covered
                case 1000: break; // covered
                default: k = 0; // not covered
            }
            switch ("x" + k) {
                case "x1000" -> k = 4; // covered
                case "y" -> k = 5; // not covered
            }
            k = switch (k) { case 2 -> 1; case 3 -> 2; case 4 -> 0; default -> 9; };
        } while (k != 0); // steps: 2
        return result; // step 1: result = 7; k = 0; @printed = 7 // steps: 1
    }
}
