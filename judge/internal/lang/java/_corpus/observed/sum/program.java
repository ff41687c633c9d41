package homework;

import java.util.*;

public class Main {
    static long total;

    public static void main(String[] args) {
        new Thread(null, Main::solve, "deep", 1 << 26).start();
    }

    static void solve() {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) { // steps: 4
            int n = in.nextInt(); // 读入
            total += n; // step 3: total = -1; n = 40; in = <Scanner>; @depth = 1
        }
        System.out.print(total);
        if (total != 0) System.exit(0); // covered // step 1: @printed = 2
        System.out.println("never"); // not covered
    }
}
