package duipai;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A method or a constructor of the signature. The argument at index mutated, unless that is -1, is the answer. */
record Call(String name, Shape answer, int mutated, List<Shape> params) {
    /** Reads one from each line. A class has several, of which its constructor is the first. */
    static List<Call> parse(String signature) {
        List<Call> calls = new ArrayList<>();
        for (String line : signature.split("\n")) {
            String[] words = line.split(" ");
            List<Shape> params = new ArrayList<>();
            for (int i = 3; i < words.length; i++) {
                params.add(Shape.parse(words[i]));
            }
            calls.add(new Call(words[0], Shape.parse(words[1]), Integer.parseInt(words[2]), params));
        }
        return calls;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (Shape param : params) {
            text.add(param.name());
        }
        return text.toString();
    }
}
