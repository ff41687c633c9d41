import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int high = -1, low = 101; // wrong: 101 => 0
        int sum = 0, passed = 0;
        int i = 0;
        while (i < n) { // endless: n) => n);
            int mark = in.nextInt();
            high = Math.max(high, mark);
            low = Math.min(low, mark); // wrong: min(low => min(high
            sum += mark;
            if (mark >= 60) passed++; // wrong: passed++ => passed = passed++
            i++;
        }
        System.out.println(high + " " + low); // wrong: high + " " + low => high + low
        System.out.printf("%.2f%n", 1.0 * sum / n); // wrong: 1.0 * sum / n => 1.0 * (sum / n)
        System.out.println("Passed: " + passed);
    }
}
