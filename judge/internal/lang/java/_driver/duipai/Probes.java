package duipai;

import duipai.bytecode.Code;
import duipai.bytecode.Insert;
import java.util.NavigableSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Decides where a method calls Coverage, Sampler or Tracer. */
final class Probes {
    private static final String TRACER = "duipai/Tracer";
    private static final String STRING = "Ljava/lang/String;", CLASS = "Ljava/lang/Class;";
    private static final Pattern JUMP = Pattern.compile("\\b(?:break|continue)\\b");
    private static final Pattern FOR = Pattern.compile("\\bfor\\s*\\(");
    private static final Pattern FOR_EACH = Pattern.compile("\\bfor\\s*\\([^;:]*:");
    private static final Pattern IMPLIES_METHODS = Pattern.compile("\\b(?:record|enum)\\s+\\w+\\s*(?:[({<]|impl|$)");

    private final String[] source;

    Probes(String[] source) {
        this.source = source;
    }

    private boolean lineHas(int line, Pattern pattern) {
        return line >= 1 && line <= source.length && pattern.matcher(source[line - 1]).find();
    }

    /** Whether the compiler wrote a method, as it does a bridge or a record's accessors. */
    boolean isGenerated(Code method) {
        if (method.isSynthetic) {
            return !method.name.startsWith("lambda$");
        }
        return method.lines.isEmpty() || method.lines.size() == 1 && lineHas(method.lineAt(0), IMPLIES_METHODS);
    }

    /** The instructions that start a line or a pass through a loop. */
    private NavigableSet<Integer> sites(Code method) {
        NavigableSet<Integer> sites = new TreeSet<>();
        for (int pc : method.instructions) {
            // javac gives the jump at the end of a block the line of its brace, as in "} else {".
            if (method.lines.containsKey(pc) && (!method.isGoto(pc) || lineHas(method.lineAt(pc), JUMP))) {
                sites.add(pc);
            }
            if (method.loopStart(pc) >= 0) {
                sites.add(method.loopStart(pc));
            }
        }
        return sites;
    }

    /** The instructions that begin the body of a for loop on the line of its header. */
    private NavigableSet<Integer> inlineBodies(Code method) {
        NavigableSet<Integer> bodies = new TreeSet<>();
        for (int pc : method.instructions) {
            int tested = method.isGoto(pc) ? method.afterLoopTest(pc) : -1;
            int line = method.lineAt(tested);
            if (!lineHas(line, FOR) || line != method.lineAt(method.loopStart(pc))) {
                continue;
            }
            int body = lineHas(line, FOR_EACH) ? firstDeclared(method, tested, pc) : tested;
            if (method.lineAt(body) == line) {
                bodies.add(body);
            }
        }
        return bodies;
    }

    /** Returns where the first variable between two instructions gets its value, or else the first of them. */
    private static int firstDeclared(Code method, int from, int to) {
        return method.locals.stream().mapToInt(Code.Local::start)
                .filter(pc -> from < pc && pc <= to).min().orElse(from);
    }

    void cover(Code method) {
        for (int pc : sites(method)) {
            method.before(pc).push(method.lineAt(pc)).call("duipai/Coverage", "reach", "I");
        }
    }

    /** A poll follows whatever takes long, so that the time goes to its line and not to the next. */
    void sample(Code method) {
        for (int pc : sites(method)) {
            method.before(pc).call("duipai/Sampler", "poll", "");
        }
        for (int pc : method.instructions) {
            if (method.mayTakeLong(pc)) {
                method.after(pc).call("duipai/Sampler", "poll", "");
            }
        }
    }

    void trace(Code method) {
        int opening = method.opening();
        int first = method.next(opening);
        method.after(opening).push(functionName(method)).pushOwnClass().call(TRACER, "enter", STRING + CLASS);
        method.onThrow(first).call(TRACER, "leave", "");
        NavigableSet<Integer> sites = sites(method);
        if (!method.isReturn(first)) {
            sites.add(first);
        }
        NavigableSet<Integer> bodies = inlineBodies(method);
        sites.addAll(bodies);
        for (int pc : sites.tailSet(first)) {
            String probe = bodies.contains(pc) ? "pass" : "step";
            locals(method, pc).push(method.lineAt(pc)).push(pc).call(TRACER, probe, STRING + "II");
        }
        for (int pc : method.instructions) {
            if (method.isReturn(pc)) {
                leave(method, pc);
            } else if (method.otherClassSetAt(pc) != 0) {
                method.after(pc).pushConstant(method.otherClassSetAt(pc)).call(TRACER, "watchStatics", CLASS);
            }
        }
    }

    private static String functionName(Code method) {
        return switch (method.name) {
            case "<init>" -> method.owner.simpleName();
            case "<clinit>" -> "static";
            default -> method.isSynthetic ? "lambda" : method.name;
        };
    }

    private static void leave(Code method, int pc) {
        if (method.result.equals("V")) {
            method.before(pc).call(TRACER, "leave", "");
            return;
        }
        method.before(pc).duplicate(method.result).call(TRACER, "local", parameterFor(method.result));
        locals(method, pc).push(method.lineAt(pc)).call(TRACER, "leaveWithResult", STRING + "I");
    }

    /** Hands over the value of each variable, and pushes their names. */
    private static Insert locals(Code method, int pc) {
        TreeMap<Integer, Code.Local> bySlot = new TreeMap<>();
        for (Code.Local local : method.locals) {
            if (local.start() <= pc && pc < local.end() && !local.name().endsWith("$temp")) {
                bySlot.put(local.slot(), local);
            }
        }
        Insert probe = method.before(pc);
        StringJoiner names = new StringJoiner(" ");
        for (Code.Local local : bySlot.values()) {
            names.add(local.name());
            probe.push(local).call(TRACER, "local", parameterFor(local.descriptor()));
        }
        return probe.push(names.toString());
    }

    private static String parameterFor(String descriptor) {
        return switch (descriptor.charAt(0)) {
            case 'L', '[' -> "Ljava/lang/Object;";
            case 'B', 'S' -> "I";
            default -> descriptor;
        };
    }
}
