// Package value holds a problem's signature, its types and their values: it
// parses, prints and compares them. It knows nothing of files or languages, of
// which inputs are valid (package rule), or of making inputs (package draw).
//
// A value is nil, bool, int64, float64, string or []any. A character is a
// string of one rune, and a linked structure is the array that its Shape says.
package value

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is the outermost shape of a type.
type Kind uint8

// The kinds. Those after Array are the shapes, whose nodes hold 32-bit integers.
const (
	Void Kind = iota
	Int
	Long
	Double
	Bool
	Char
	String
	Array
)

var kindNames = [...]string{"void", "int", "long", "double", "bool", "char", "string"}

// MaxDepth bounds the nesting of arrays.
const MaxDepth = 16

// Type is the type of a parameter or a result. The zero value is void.
type Type struct {
	Kind Kind
	Elem *Type // of an Array
	List bool  // an Array that Java spells List<T>; nothing else tells them apart

	Unsigned bool // a Long that is held to 32 bits with no sign
	Nullable bool // the String of a round trip, which many leave null for an empty input
}

// ParseType reads a type such as "int", "char[][]" or "List<List<string>>".
func ParseType(text string) (Type, error) {
	text = strings.TrimSpace(text)
	if strings.Count(text, "[")+strings.Count(text, "<") > MaxDepth {
		return Type{}, fmt.Errorf("a type nests at most %d arrays", MaxDepth)
	}
	if inner, ok := strings.CutSuffix(text, "[]"); ok {
		return arrayOf(inner, false)
	}
	if inner, ok := strings.CutPrefix(text, "List<"); ok && strings.HasSuffix(inner, ">") {
		return arrayOf(strings.TrimSuffix(inner, ">"), true)
	}
	scalars := []Type{{Kind: Int}, {Kind: Long}, {Kind: Long, Unsigned: true}, {Kind: Double}, {Kind: Bool}, {Kind: Char}, {Kind: String}}
	var names []string
	for _, t := range slices.Concat(scalars, Shapes(), []Type{{Kind: Void}}) {
		names = append(names, t.String())
		if strings.EqualFold(text, t.String()) {
			return t, nil
		}
	}
	return Type{}, fmt.Errorf("unknown type %q: use %s, T[] or List<T>", text, strings.Join(names[:len(names)-1], ", "))
}

func arrayOf(text string, list bool) (Type, error) {
	elem, err := ParseType(text)
	if err == nil && elem.Kind == Void {
		err = fmt.Errorf("an array cannot hold void")
	}
	return Type{Kind: Array, Elem: &elem, List: list}, err
}

// String spells the type as ParseType reads it.
func (t Type) String() string {
	switch {
	case t.Unsigned:
		return "uint32"
	case t.Kind > Array:
		return shapes[t.Kind-Array-1].name
	case t.Kind != Array:
		return kindNames[t.Kind]
	case t.List:
		return "List<" + t.Elem.String() + ">"
	}
	return t.Elem.String() + "[]"
}

// Leaf returns the type at the bottom of nested arrays.
func (t Type) Leaf() Type {
	for t.Kind == Array {
		t = *t.Elem
	}
	return t
}

// Item returns the type of the elements of an array, a list or a tree.
func (t Type) Item() Type {
	if t.Kind == Array {
		return *t.Elem
	}
	return Type{Kind: Int}
}

// Part returns the type that an index gives: an item or a character, or else void.
func (t Type) Part() Type {
	switch {
	case t.Kind == String:
		return Type{Kind: Char}
	case t.HasItems():
		return t.Item()
	}
	return Type{}
}

// HasItems reports whether the type is an array or a linked structure.
func (t Type) HasItems() bool { return t.Kind >= Array }

// HasLength reports whether the type has items or characters.
func (t Type) HasLength() bool { return t.Kind >= String }

// IsWhole reports whether the type is a whole number.
func (t Type) IsWhole() bool { return t.Kind == Int || t.Kind == Long }

// MarshalText implements encoding.TextMarshaler.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Type) UnmarshalText(text []byte) (err error) {
	*t, err = ParseType(string(text))
	return err
}
