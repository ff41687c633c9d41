package duipai;

/** Reports each line when a case first reaches it, so that nothing is lost however the case ends. */
public final class Coverage {
    /** By line, one more than the number of the last case that reached it. */
    private static final int[] REACHED = new int[1 << 16];

    private Coverage() {}

    public static void reach(int signedLine) {
        int line = (char) signedLine;
        if (REACHED[line] <= Case.begun) {
            Observations.write("{\"lines\":[" + line + "]}");
            REACHED[line] = Case.begun + 1;
        }
    }
}
