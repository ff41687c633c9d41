package duipai;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reports each step. Probes tell it of calls and of local variables, which no reflection can see. */
public final class Tracer {
    private static final int MAX_STEPS = 1000;
    private static final int MAX_FRAMES = 16;
    private static final File OUTPUT = new File("/proc/self/fd/1");

    private static final ThreadLocal<Frame> INNERMOST = new ThreadLocal<>();
    private static final Set<Class<?>> WATCHED = new HashSet<>();
    private static final Map<String, Field> STATICS = new LinkedHashMap<>();
    private static int steps;
    /** A view of a collection may call the solution's comparator while it is described. That is no step. */
    private static boolean describing;

    /** A call, with its variables as they were at its last probe. */
    private static final class Frame {
        final Frame caller = INNERMOST.get();
        final int depth = caller == null ? 1 : caller.depth + 1;
        String function;
        String names = "";
        List<Object> values = List.of();
        List<Object> arriving = new ArrayList<>();
        int line, pc, passStart;

        void takeVariables(String arrived) {
            names = arrived;
            values = arriving;
            arriving = new ArrayList<>();
        }
    }

    private Tracer() {}

    public static void enter(String function, Class<?> owner) {
        Frame frame = new Frame();
        frame.function = function;
        INNERMOST.set(frame);
        watchStatics(owner);
    }

    public static void leave() {
        INNERMOST.set(INNERMOST.get().caller);
    }

    /** Takes a class that is in use. Reading the fields of any other would run its initialiser early. */
    public static synchronized void watchStatics(Class<?> type) {
        if (type.getClassLoader() == null || !WATCHED.add(type)) {
            return;
        }
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && !field.isEnumConstant()) {
                field.setAccessible(true);
                String name = field.getName();
                STATICS.put(STATICS.containsKey(name) ? type.getSimpleName() + "." + name : name, field);
            }
        }
    }

    public static void local(Object value) {
        INNERMOST.get().arriving.add(value);
    }

    public static void local(int value) {
        local((Object) value);
    }

    public static void local(long value) {
        local((Object) value);
    }

    public static void local(float value) {
        local((Object) value);
    }

    public static void local(double value) {
        local((Object) value);
    }

    public static void local(char value) {
        local((Object) value);
    }

    public static void local(boolean value) {
        local((Object) value);
    }

    /** Follows a call of local for each of the names. */
    public static synchronized void step(String names, int signedLine, int signedPc) {
        Frame frame = INNERMOST.get();
        frame.takeVariables(names);
        if (moveTo(frame, (char) signedLine, (char) signedPc)) {
            report(frame, List.of());
        }
    }

    /** Is a step even within a line, as the body of a loop begins there. */
    public static void pass(String names, int signedLine, int signedPc) {
        INNERMOST.get().line = 0;
        step(names, signedLine, signedPc);
    }

    /** Follows a call of local for the result, and then one for each of the names. */
    public static synchronized void leaveWithResult(String names, int signedLine) {
        Frame frame = INNERMOST.get();
        List<Object> result = Collections.singletonList(frame.arriving.remove(0));
        frame.takeVariables(names);
        frame.line = (char) signedLine;
        report(frame, result);
        leave();
    }

    /**
     * Returns whether this is a new step: another line, or a loop that goes round within one line.
     * The jump from a for's update back to its condition is none, since the update began that pass.
     */
    private static boolean moveTo(Frame frame, int line, int pc) {
        boolean wentBack = pc <= frame.pc;
        boolean isStep = line != frame.line || wentBack && frame.passStart <= pc;
        if (isStep || wentBack) {
            frame.passStart = pc;
        }
        frame.line = line;
        frame.pc = pc;
        return isStep;
    }

    /** The list of results has one or none, as null is a result too. */
    private static void report(Frame innermost, List<Object> results) {
        if (describing) {
            return;
        }
        describing = true;
        try {
            Observations.write(describe(innermost, results));
        } finally {
            describing = false;
        }
        steps++;
        if (steps > MAX_STEPS) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static String describe(Frame innermost, List<Object> results) {
        System.out.flush();
        Snapshot json = new Snapshot();
        json.raw("{\"depth\":" + innermost.depth + ",\"printed\":" + OUTPUT.length() + ",\"frames\":[");
        for (Frame frame = innermost; frame != null; frame = frame.caller) {
            if (innermost.depth - frame.depth == MAX_FRAMES) {
                break;
            }
            describeFrame(json, frame);
        }
        json.raw("],\"globals\":[");
        for (Map.Entry<String, Field> global : STATICS.entrySet()) {
            json.field(global.getKey(), global.getValue(), null);
        }
        json.raw("]");
        for (Object result : results) {
            json.raw(",\"returned\":").value(result);
        }
        return json.raw(",\"objects\":").objects().raw("}").toString();
    }

    private static void describeFrame(Snapshot json, Frame frame) {
        json.separate().raw("{\"function\":").quote(frame.function).raw(",\"line\":" + frame.line + ",\"variables\":[");
        String[] names = frame.names.split(" ");
        for (int i = 0; i < frame.values.size(); i++) {
            Object value = frame.values.get(i);
            if (!names[i].equals("this") || Snapshot.hasState(value)) {
                json.variable(names[i], value);
            }
        }
        json.raw("]}");
    }
}
