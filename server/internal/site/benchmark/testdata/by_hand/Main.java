import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        System.out.println(Integer.parseInt(words[0]) + Integer.parseInt(words[words.length - 1]));
    }
}
