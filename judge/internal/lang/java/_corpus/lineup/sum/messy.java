package homework.week1;
import java.io.*;
import java.util.*;
public class Adder implements Runnable {
    static long sum = 0; // WA: 0 => 1
    public static void main(String[] args) {
        new Thread(null, new Adder(), "deep", 1 << 20).start();
    }
    public void run() {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) { // RE: in.hasNext() => sum < 99
            long x = in.nextLong(); // TLE: in.nextLong() => 1
            if (x > 0) sum += x; // AC: > 0 => >= 0
            else sum -= -x; // WA: -x => x // CE: -x => y
        }
        in.close();
        PrintWriter out = new PrintWriter(System.out);
        out.println(sum);
        out.close(); // WA: out.close(); => ; // AC: close(); => flush(); System.exit(0); // RE: close(); => close(); System.exit(3);
    }
}
