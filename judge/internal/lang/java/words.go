package java

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "java",
	Library: `import record var ArrayDeque ArrayList Arrays BigInteger BitSet Boolean BufferedReader Character
		Collections Comparator Deque Double HashMap HashSet IOException InputStreamReader Integer Iterator
		LinkedHashMap LinkedList List Long Map Math Object PrintWriter PriorityQueue Queue Random Scanner Set Stack
		String StringBuilder StringTokenizer System TreeMap TreeSet ListNode TreeNode`,
	Members: `add addAll addFirst addLast append ceilingKey charAt clear clone compareTo computeIfAbsent
		contains containsKey deleteCharAt entrySet equals firstKey floorKey flush get getKey getOrDefault getValue
		indexOf isEmpty keySet lastKey length merge nextInt nextLong offer peek peekFirst peekLast poll pollFirst
		pollLast pop printf println push put putIfAbsent readLine remove removeFirst removeLast reverse set setLength
		size sort split startsWith stream substring toArray toCharArray toString trim values val next left right`,
	Within: map[string]string{
		"Arrays": "asList binarySearch copyOf copyOfRange equals fill sort stream toString",
		"Character": `getNumericValue isDigit isLetter isLetterOrDigit isLowerCase isUpperCase toLowerCase
			toUpperCase`,
		"Collections": "emptyList max min reverse reverseOrder shuffle sort swap",
		"Comparator":  "comparing comparingInt comparingLong naturalOrder reverseOrder",
		"Integer": `MAX_VALUE MIN_VALUE bitCount compare numberOfTrailingZeros parseInt sum toBinaryString
			toString valueOf`,
		"List":   "copyOf of",
		"Long":   "MAX_VALUE MIN_VALUE bitCount compare parseLong sum toString valueOf",
		"Map":    "Entry entry of",
		"Math":   "abs ceil floor floorDiv floorMod log max min pow random round sqrt",
		"String": "format join valueOf",
		"System": "arraycopy err in out",
	},
}

const objectMethods = "clone finalize getClass hashCode notify notifyAll toString wait"

var reserved = lang.Reserved{
	Anywhere:  `const goto native package strictfp transient volatile String ArrayList`,
	Functions: objectMethods,
	Classes:   `Main Object System Math Integer Long Double Boolean Character Exception`,
	Methods:   objectMethods,
}
