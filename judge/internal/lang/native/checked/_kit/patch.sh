# Copies some of the C++ library's headers, with checks where it has no hook for one. The arguments are the compiler
# and the folder for the copies. An edit that finds nothing to change costs only its check.
set -e
echo '#include <bits/stdc++.h>' | "$1" -xc++ -M - | tr ' ' '\n' >/tmp/headers
folder=$2

edit() {
  original=$(grep "/$1\$" /tmp/headers | head -n 1)
  sed -E "$2" "$original" >"$folder/$1"
}

edit bits/stl_tree.h '
  s/\{ (return \*?static_cast<_\w+> ?\(_M_node\)->_M_valptr\(\);)/{ duipai_check_node(_M_node, 1); \1/
  s/_M_node = _Rb_tree_(in|de)crement\(_M_node\);/duipai_check_node(_M_node, 0); &/'
edit bits/stl_bvector.h 's/return begin\(\)\[__n\];/__glibcxx_requires_subscript(__n); &/'
edit bits/basic_string.h '
  s/__glibcxx_assert\(__pos <= size\(\)\);/DUIPAI_INDEX(__pos, size() + 1, size());/
  s/__glibcxx_assert\(!empty\(\)\);/__glibcxx_requires_nonempty();/'
edit bitset 's/return reference\(\*this, __position\);/__glibcxx_requires_subscript(__position); &/'
edit bits/stl_list.h 's/return \*begin\(\);|--__tmp;|this->_M_erase\(begin\(\)\);/__glibcxx_requires_nonempty(); &/'
edit bits/vector.tcc 's/if \(__position \+ 1 != end\(\)\)/if (__position == end()) duipai_misuse("end", ""); &/'
