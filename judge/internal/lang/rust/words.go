package rust

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "rust",
	Library: `BTreeMap BTreeSet BinaryHeap Box Err HashMap HashSet None Ok Option Ordering Rc RefCell Result
		Reverse Some String Vec VecDeque bool char eprintln f64 format i32 i64 matches println std str u8 u32 u64
		usize vec ListNode TreeNode`,
	Members: `abs all and_then any as_bytes as_mut as_ref back binary_search borrow borrow_mut bytes chars
		clone cloned cmp collect contains contains_key copied count count_ones dedup default entry enumerate extend
		filter first fold from front get get_mut insert into_iter is_empty is_none is_some iter iter_mut last len map
		max min new or_default or_insert parse partition_point peek pop pop_back pop_front position pow push push_back
		push_front push_str remove rev reverse sort sort_by sort_by_key sort_unstable split_whitespace sum swap take
		to_string to_vec unwrap unwrap_or windows with_capacity zip MAX MIN val next left right`,
	Within: map[string]string{
		"std":         "cell cmp collections io iter mem rc",
		"collections": "BTreeMap BTreeSet BinaryHeap HashMap HashSet VecDeque",
		"cmp":         "Ordering Reverse max min",
		"mem":         "replace swap take",
		"Ordering":    "Equal Greater Less",
	},
}

var reserved = lang.Reserved{
	Anywhere: `become box macro override priv unsized Some Ok Err abstract do final try typeof virtual yield`,
	Classes:  `Box Option Rc RefCell Result Vec`,
	Methods:  `New`,
}
