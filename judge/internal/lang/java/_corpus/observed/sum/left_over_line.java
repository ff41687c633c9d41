// input: 3\n1 2 3\n
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int sum = in.nextInt();
        String line = in.nextLine(); // finding: format | on which `nextInt` stopped | 空行尾
        for (String word : line.split(" ")) {
            sum += Integer.parseInt(word); // finding: exception | converts `""` to a number | 转换
        }
        System.out.println(sum);
    }
}
