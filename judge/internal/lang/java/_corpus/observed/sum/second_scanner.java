import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int first = new Scanner(System.in).nextInt();
        Scanner again = new Scanner(System.in); // step 1: first = 1
        System.out.println(first + again.nextInt()); // finding: format | input has ended | 读完
    } // finding: format 6 | another reader | 共用
}
