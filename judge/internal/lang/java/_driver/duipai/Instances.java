package duipai;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** One object of each class that a case needs: Solution, and those that an inner class stands in. */
final class Instances {
    private final Map<Class<?>, Object> made = new HashMap<>();

    static boolean isInner(Class<?> type) {
        return !Modifier.isStatic(type.getModifiers()) && type.isMemberClass();
    }

    static boolean canMake(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers()) && Nodes.simplestConstructor(type).getParameterCount() == (isInner(type) ? 1 : 0);
    }

    /** Returns null if every constructor needs arguments. */
    Object of(Class<?> type) throws ReflectiveOperationException {
        if (!made.containsKey(type) && canMake(type)) {
            made.put(type, construct(Nodes.simplestConstructor(type)));
        }
        return made.get(type);
    }

    Object construct(Constructor<?> constructor, Object... args) throws ReflectiveOperationException {
        Class<?> type = constructor.getDeclaringClass();
        if (!isInner(type)) {
            return constructor.newInstance(args);
        }
        Object[] withOuter = new Object[1 + args.length];
        withOuter[0] = of(type.getDeclaringClass());
        System.arraycopy(args, 0, withOuter, 1, args.length);
        return constructor.newInstance(withOuter);
    }
}
