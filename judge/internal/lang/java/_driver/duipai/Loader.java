package duipai;

import java.util.Set;

/** Defines a solution's classes anew, and so gives them fresh static fields. */
final class Loader extends ClassLoader {
    // What a solution can change through these, the driver puts back.
    private static final Set<String> ORDINARY_PACKAGES = Set.of(
            "java.lang", "java.lang.invoke", "java.lang.runtime", "java.lang.reflect", "java.lang.annotation", "java.io", "java.math",
            "java.text", "java.time", "java.nio", "java.nio.charset", "java.util", "java.util.function", "java.util.stream",
            "java.util.regex", "java.util.random", "java.util.concurrent", "java.util.concurrent.atomic", "java.util.concurrent.locks",
            "javafx.util", "duipai.nodes", "jdk.internal.reflect");
    /** Classes of which the opposite holds than of their package. */
    private static final Set<String> EXCEPTIONS = Set.of(
            "java.util.TimeZone", "java.lang.SecurityManager", "java.awt.Point", "java.security.SecureRandom",
            "duipai.Coverage", "duipai.Guard");

    private final Program program;
    /** Whether the solution has used a part of the JDK that may remember it. */
    volatile boolean leftTraces;

    Loader(Program program) {
        super(Loader.class.getClassLoader());
        this.program = program;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = program.classes().get(name);
        if (code != null) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
        if (EXCEPTIONS.contains(name) == ORDINARY_PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
            leftTraces = true;
        }
        return getParent().loadClass(name);
    }
}
