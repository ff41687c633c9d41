// no finding
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        int first = in.nextInt();
        String rest = in.nextLine();
        System.err.println(rest);
        out.println(first + rest.length() - 4);
        out.close();
    }
}
