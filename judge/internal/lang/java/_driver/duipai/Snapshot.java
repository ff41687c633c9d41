package duipai;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The JSON of one step's values, as package observe reads them. It calls no method that the solution wrote. */
final class Snapshot {
    private static final int MAX_ITEMS = 100;
    private static final int MAX_VALUES = 1000;
    private static final int MAX_TEXT = 200;

    private static final Map<Object, Integer> KEYS = new IdentityHashMap<>();
    private static final Map<Class<?>, Form> FORMS = new HashMap<>();

    private enum Kind { PLAIN, STRING, OPAQUE, ARRAY, COLLECTION, MAP, ENTRY, FIELDS }

    /** How the objects of a class are shown. */
    private record Form(Kind kind, String name, List<Field> fields) {}

    private final StringBuilder out = new StringBuilder();
    /** Objects are written breadth first, so that one large structure does not crowd out the others. */
    private final List<Object> referred = new ArrayList<>();
    private final Set<Integer> referredKeys = new HashSet<>();
    private int room = MAX_VALUES;

    static boolean hasState(Object value) {
        Form form = formOf(value.getClass());
        return form.kind != Kind.FIELDS || !form.fields.isEmpty();
    }

    private static Form formOf(Class<?> type) {
        if (!FORMS.containsKey(type)) {
            String name = type.isSynthetic() ? "lambda" : type.getSimpleName();
            if (type.isAnonymousClass()) {
                name = (type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass()).getSimpleName();
            }
            FORMS.put(type, new Form(kindOf(type), name, fieldsOf(type)));
        }
        return FORMS.get(type);
    }

    private static Kind kindOf(Class<?> type) {
        if (type.isArray()) {
            return Kind.ARRAY;
        }
        if (Collection.class.isAssignableFrom(type) && isJDKs(type, "iterator") && isJDKs(type, "size")) {
            return Kind.COLLECTION;
        }
        if (Map.class.isAssignableFrom(type) && isJDKs(type, "entrySet") && isJDKs(type, "size")) {
            return Kind.MAP;
        }
        if (Enum.class.isAssignableFrom(type)) {
            return Kind.PLAIN;
        }
        if (!isJDKs(type)) {
            return type.isSynthetic() ? Kind.OPAQUE : Kind.FIELDS;
        }
        if (type == String.class || type == StringBuilder.class || type == StringBuffer.class) {
            return Kind.STRING;
        }
        if (Map.Entry.class.isAssignableFrom(type) || type == Optional.class) {
            return Kind.ENTRY;
        }
        boolean isPlain = Number.class.isAssignableFrom(type) || type == Boolean.class || type == Character.class
                || type == BitSet.class || type.getPackageName().equals("java.time");
        return isPlain ? Kind.PLAIN : Kind.OPAQUE;
    }

    private static boolean isJDKs(Class<?> type) {
        return type.getModule().isNamed();
    }

    private static boolean isJDKs(Class<?> type, String method) {
        try {
            return isJDKs(type.getMethod(method).getDeclaringClass());
        } catch (NoSuchMethodException absent) {
            return false;
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        if (type == null || isJDKs(type)) {
            return new ArrayList<>();
        }
        List<Field> fields = fieldsOf(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.getName().startsWith("this$")) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    Snapshot raw(String json) {
        out.append(json);
        return this;
    }

    /** Writes a comma, unless a list has just begun. */
    Snapshot separate() {
        char last = out.charAt(out.length() - 1);
        return last == '[' || last == '{' ? this : raw(",");
    }

    Snapshot quote(CharSequence text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        return raw("\"");
    }

    void variable(String name, Object value) {
        separate().raw("{\"name\":").quote(name).raw(",\"value\":").value(value).raw("}");
    }

    void field(String name, Field field, Object owner) {
        try {
            variable(name, field.get(owner));
        } catch (IllegalAccessException | LinkageError failedToInitialise) {
            // The field has no value to show.
        }
    }

    Snapshot value(Object value) {
        room--;
        if (value == null) {
            return raw("{\"text\":\"null\",\"null\":true}");
        }
        Form form = formOf(value.getClass());
        return switch (form.kind) {
            case PLAIN -> text(spelling(value));
            case STRING -> string((CharSequence) value, form);
            case OPAQUE -> text("<" + form.name + ">");
            default -> reference(value);
        };
    }

    private static String spelling(Object value) {
        if (value instanceof Character letter) {
            return switch (letter) {
                case '\n' -> "'\\n'";
                case '\t' -> "'\\t'";
                default -> letter < ' ' ? "'\\" + Integer.toOctalString(letter) + "'" : "'" + letter + "'";
            };
        }
        return value instanceof Enum<?> constant ? constant.name() : value.toString();
    }

    private Snapshot text(String text) {
        return raw("{\"text\":").quote(text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "\u2026" : text).raw("}");
    }

    private Snapshot string(CharSequence text, Form form) {
        int shown = Math.min(text.length(), MAX_TEXT);
        return raw("{\"string\":").quote(text.subSequence(0, shown)).close(form, shown, text.length());
    }

    private Snapshot close(Form form, int shown, int length) {
        if (shown < length) {
            out.append(",\"length\":").append(length);
        }
        return raw(",\"type\":").quote(form.name).raw("}");
    }

    private Snapshot reference(Object value) {
        KEYS.putIfAbsent(value, KEYS.size() + 1);
        Integer key = KEYS.get(value);
        if (!referredKeys.contains(key)) {
            if (room <= 0) {
                return text("\u2026");
            }
            // An object's fields are never cut, so room for them is set aside.
            room -= 1 + formOf(value.getClass()).fields.size();
            referredKeys.add(key);
            referred.add(value);
        }
        return raw("{\"ref\":\"" + key + "\"}");
    }

    /** Writes what the values so far refer to. */
    Snapshot objects() {
        raw("{");
        for (int i = 0; i < referred.size(); i++) {
            Object object = referred.get(i);
            Form form = formOf(object.getClass());
            separate().raw("\"" + KEYS.get(object) + "\":");
            int start = out.length();
            try {
                object(object, form);
            } catch (RuntimeException staleView) {
                out.setLength(start);
                text("<" + form.name + ">");
            }
        }
        return raw("}");
    }

    private void object(Object object, Form form) {
        switch (form.kind) {
            case ARRAY -> array(object, form);
            case COLLECTION -> collection((Collection<?>) object, form);
            case MAP -> map((Map<?, ?>) object, form);
            default -> fields(object, form);
        }
    }

    private boolean hasRoomFor(int index) {
        return index < MAX_ITEMS && room > 0;
    }

    private void array(Object array, Form form) {
        raw("{\"items\":[");
        int length = Array.getLength(array);
        int shown = 0;
        for (; shown < length && hasRoomFor(shown); shown++) {
            separate().value(Array.get(array, shown));
        }
        raw("]").close(form, shown, length);
    }

    private void collection(Collection<?> collection, Form form) {
        raw("{\"items\":[");
        int shown = 0;
        for (Iterator<?> items = collection.iterator(); items.hasNext() && hasRoomFor(shown); shown++) {
            separate().value(items.next());
        }
        raw(collection instanceof Set ? "],\"unordered\":true" : "]").close(form, shown, collection.size());
    }

    private void map(Map<?, ?> map, Form form) {
        raw("{\"entries\":[");
        int shown = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (!hasRoomFor(shown)) {
                break;
            }
            separate().raw("[").value(entry.getKey()).raw(",").value(entry.getValue()).raw("]");
            shown++;
        }
        raw("]").close(form, shown, map.size());
    }

    private void fields(Object object, Form form) {
        raw("{\"fields\":[");
        if (object instanceof Optional<?> optional) {
            variable("value", optional.orElse(null));
        } else if (form.kind == Kind.ENTRY) {
            variable("key", ((Map.Entry<?, ?>) object).getKey());
            variable("value", ((Map.Entry<?, ?>) object).getValue());
        }
        room += form.fields.size();
        for (Field field : form.fields) {
            // A local class keeps a variable that it has captured in a field with this prefix.
            field(field.getName().replace("val$", ""), field, object);
        }
        raw("]").close(form, 0, 0);
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
