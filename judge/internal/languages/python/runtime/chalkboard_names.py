"""The names that a solution may use without importing them."""

from __future__ import annotations

import sys

MODULES = (
    "array bisect collections copy dataclasses datetime decimal enum fractions "
    "functools heapq io itertools json math operator os queue random re "
    "sortedcontainers statistics string sys time typing"
)

# No built-in is here: pow, for one, must keep its third argument.
MEMBERS = {
    "bisect": "bisect_left bisect_right insort insort_left insort_right",
    "collections": "ChainMap Counter OrderedDict UserDict UserList UserString defaultdict deque namedtuple",
    "copy": "deepcopy",
    "dataclasses": "dataclass",
    "datetime": "date timedelta timezone",
    "functools": "cache cached_property cmp_to_key lru_cache partial reduce singledispatch total_ordering wraps",
    "heapq": "heapify heapify_max heappop heappop_max heappush heappush_max "
    "heappushpop heappushpop_max heapreplace heapreplace_max merge nlargest nsmallest",
    "io": "BytesIO StringIO",
    "itertools": "accumulate batched chain combinations combinations_with_replacement "
    "compress count cycle dropwhile filterfalse groupby islice pairwise permutations "
    "product repeat starmap takewhile tee zip_longest",
    "json": "dumps loads",
    "math": "acos asin atan atan2 cbrt ceil comb copysign cos cosh degrees dist e exp "
    "exp2 fabs factorial floor fmod frexp fsum gamma gcd hypot inf isclose isfinite "
    "isinf isnan isqrt lcm ldexp lgamma log log10 log1p log2 modf nan perm pi prod "
    "radians sin sinh sqrt sumprod tan tanh tau trunc",
    "operator": "add and_ attrgetter concat contains countOf eq floordiv ge getitem gt "
    "iadd iand imul indexOf inv invert ior is_ is_not isub itemgetter ixor le lshift "
    "lt methodcaller mod mul ne neg not_ or_ pos rshift setitem sub truediv truth xor",
    "random": "Random choice choices gauss getrandbits randint randrange sample seed shuffle uniform",
    "re": "escape findall finditer fullmatch match search split subn",
    "sortedcontainers": "SortedDict SortedKeyList SortedList SortedSet",
    "statistics": "fmean mean median median_high median_low mode multimode stdev variance",
    "string": "ascii_letters ascii_lowercase ascii_uppercase capwords digits hexdigits "
    "octdigits printable punctuation whitespace",
    "sys": "exit float_info getrecursionlimit maxsize setrecursionlimit stderr stdout",
    "typing": "Any Callable DefaultDict Deque Dict FrozenSet Generator Generic "
    "Hashable Iterable Iterator List Literal Mapping NamedTuple Optional Protocol Self "
    "Sequence Set Tuple Type TypeVar TypedDict Union cast",
}

# What came after Python 3.8, or gained an argument.
LATER = {
    "bisect": "bisect bisect_left bisect_right insort insort_left insort_right",
    "functools": "cache",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "itertools": "batched pairwise",
    "math": "cbrt exp2 lcm sumprod",
    "typing": "Self",
}


def backfill(named: set[str]) -> None:
    """Add to the standard modules what a solution names and this Python is too old to have."""
    for module, members in LATER.items():
        for name in named.intersection(members.split()):
            lacks_key = module == "bisect" and sys.version_info < (3, 10)
            if lacks_key or not hasattr(__import__(module), name):
                setattr(__import__(module), name, getattr(__import__("chalkboard_later"), name))


def provide(wanted: set[str], scope: dict[str, object]) -> None:
    """Import into scope those of the wanted names that are listed here."""
    if wanted.intersection(["sortedcontainers", *MEMBERS["sortedcontainers"].split()]):
        try:
            __import__("sortedcontainers")
        except ImportError:
            sys.modules["sortedcontainers"] = __import__("chalkboard_sorted")
    for name in wanted.intersection(MODULES.split()):
        scope[name] = __import__(name)
    for module, members in MEMBERS.items():
        for name in wanted.intersection(members.split()):
            scope[name] = getattr(__import__(module), name)
