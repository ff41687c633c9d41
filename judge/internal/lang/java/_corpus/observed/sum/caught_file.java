import java.io.*;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        try (Scanner in = new Scanner(new File("in.txt"))) { // finding: format | opens `in.txt` | `in.txt`
            System.out.println(in.nextInt());
        } catch (IOException e) {
            e.printStackTrace();
        }
    }
}
