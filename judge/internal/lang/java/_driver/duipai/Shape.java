package duipai;

/** A type of the signature, named as in the starting code. Only an array has an element. */
record Shape(String name, Kind kind, Shape element) {
    enum Kind { VOID, INT, LONG, DOUBLE, BOOLEAN, CHAR, STRING, ARRAY, LIST, TREE }

    static Shape parse(String name) {
        if (name.endsWith("[]")) {
            return new Shape(name, Kind.ARRAY, parse(name.substring(0, name.length() - "[]".length())));
        }
        if (name.endsWith(">")) {
            return new Shape(name, Kind.ARRAY, parse(name.substring("List<".length(), name.length() - 1)));
        }
        return new Shape(name, switch (name) {
            case "int", "Integer" -> Kind.INT;
            case "long", "Long" -> Kind.LONG;
            case "double", "Double" -> Kind.DOUBLE;
            case "boolean", "Boolean" -> Kind.BOOLEAN;
            case "char", "Character" -> Kind.CHAR;
            case "String" -> Kind.STRING;
            case "ListNode" -> Kind.LIST;
            case "TreeNode" -> Kind.TREE;
            default -> Kind.VOID;
        }, null);
    }
}
