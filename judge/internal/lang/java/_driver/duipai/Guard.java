package duipai;

import java.lang.management.ManagementFactory;

/** What the sources of a lineup call in every loop, and in place of System.exit. */
public final class Guard {
    public static final Error STOP = new Error();
    /** The clock starts only after so many turns, so that a short case is never charged for loading classes. */
    private static final int TURNS_PER_LOOK = 1024;

    static volatile boolean late;
    /** It is null unless the source has asked to exit. */
    static volatile Integer status;

    private static long limitNanos;
    private static long startNanos;
    private static Thread timed;
    private static int turnsLeft;

    private Guard() {}

    static void reset(long limit) {
        late = false;
        status = null;
        limitNanos = limit;
        timed = null;
        turnsLeft = TURNS_PER_LOOK;
    }

    public static boolean isLate() {
        return --turnsLeft < 0 && look();
    }

    private static boolean look() {
        long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (timed != Thread.currentThread()) {
            timed = Thread.currentThread();
            startNanos = now;
        }
        late |= now - startNanos > limitNanos;
        turnsLeft = late ? 0 : TURNS_PER_LOOK;
        return late;
    }

    public static void exit(int code) {
        status = code;
        throw STOP;
    }
}
