import { java } from "@codemirror/lang-java";
import type { Vocabulary } from "../completion";

export const support = java();

export const words: Vocabulary = {
  keywords: `boolean break byte case catch char class continue default do double else enum extends false final finally float for if
    implements import instanceof int interface long new null private public record return short static super switch this throw
    throws true try var void while`,
  library: `ArrayDeque ArrayList Arrays BigInteger BitSet Boolean BufferedReader Character Collections Comparator Deque Double HashMap
    HashSet IOException InputStreamReader Integer Iterator LinkedHashMap LinkedList List Long Map Math Object PrintWriter
    PriorityQueue Queue Random Scanner Set Stack String StringBuilder StringTokenizer System TreeMap TreeSet ListNode TreeNode`,
  members: `add addAll addFirst addLast append ceilingKey charAt clear clone compareTo computeIfAbsent contains containsKey deleteCharAt
    entrySet equals firstKey floorKey flush get getKey getOrDefault getValue indexOf isEmpty keySet lastKey length merge nextInt
    nextLong offer peek peekFirst peekLast poll pollFirst pollLast pop printf println push put putIfAbsent readLine remove
    removeFirst removeLast reverse set setLength size sort split startsWith stream substring toArray toCharArray toString trim
    values val next left right`,
  within: {
    Arrays: "asList binarySearch copyOf copyOfRange equals fill sort stream toString",
    Character: "getNumericValue isDigit isLetter isLetterOrDigit isLowerCase isUpperCase toLowerCase toUpperCase",
    Collections: "emptyList max min reverse reverseOrder shuffle sort swap",
    Comparator: "comparing comparingInt comparingLong naturalOrder reverseOrder",
    Integer: "MAX_VALUE MIN_VALUE bitCount compare numberOfTrailingZeros parseInt sum toBinaryString toString valueOf",
    List: "copyOf of",
    Long: "MAX_VALUE MIN_VALUE bitCount compare parseLong sum toString valueOf",
    Map: "Entry entry of",
    Math: "abs ceil floor floorDiv floorMod log max min pow random round sqrt",
    String: "format join valueOf",
    System: "arraycopy err in out",
  },
};
