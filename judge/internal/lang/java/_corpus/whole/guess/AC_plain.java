public class Guess {
    public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        String reply = "";
        for (int low = 1, high = 100; !reply.equals("correct"); ) {
            int guess = (low + high) / 2;
            System.out.println(guess);
            reply = in.next();
            if (reply.equals("higher")) low = guess + 1;
            else high = guess - 1;
        }
    }
}
