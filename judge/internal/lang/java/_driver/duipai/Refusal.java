package duipai;

/** The solution does not fit the signature, or its result has no encoding. The message is for the learner. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message, null, false, false);
    }
}
