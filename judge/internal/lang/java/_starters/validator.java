// Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
// Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.
import java.io.*;
import java.util.regex.*;

public class Validator {
    static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]{0,9}");

    static void require(boolean condition, String reason) {
        if (condition) return;
        System.out.println(reason);
        System.exit(43);
    }

    public static void main(String[] args) throws IOException {
        String text = new String(System.in.readAllBytes());
        require(text.endsWith("\n"), "the input must end with a line break");
        String[] words = text.substring(0, text.length() - 1).split(" ", -1);
        require(words.length <= 100_000, "there are more than 100000 numbers");
        for (String word : words) {
            require(INTEGER.matcher(word).matches(), "'" + word + "' is not an integer");
            require(Math.abs(Long.parseLong(word)) <= 1_000_000_000, word + " is out of range");
        }
        System.exit(42);
    }
}
