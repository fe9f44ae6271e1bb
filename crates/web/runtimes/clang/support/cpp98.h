/* In C++98, `make_pair<int, int>(a, b)` takes variables. libc++ has the later signature in every
   standard, so this adds one that is chosen only when the types are spelt out. */

#if defined(__cplusplus) && __cplusplus < 201103L
#include <utility>

namespace std {
template <class T> struct statewalk_spelt { typedef T type; };

template <class A, class B>
pair<A, B> make_pair(const typename statewalk_spelt<A>::type& first,
                     const typename statewalk_spelt<B>::type& second) {
    return pair<A, B>(first, second);
}
}
#endif
