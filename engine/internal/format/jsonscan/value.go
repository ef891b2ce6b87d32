package jsonscan

import "iter"

// Kind is the type of a JSON value.
type Kind uint8

// The kinds of value. None stands for a value that is absent or malformed.
const (
	None Kind = iota
	Null
	Bool
	Number
	String
	Array
	Object
)

// String names the kind as a message would: "a list".
func (k Kind) String() string {
	return [...]string{"nothing", "null", "true or false", "a number", "text", "a list", "an object"}[k]
}

var kindOf = [256]Kind{
	'n': Null, 't': Bool, 'f': Bool, '"': String, '[': Array, '{': Object,
	'-': Number, 'N': Number, 'I': Number, '0': Number, '1': Number, '2': Number, '3': Number,
	'4': Number, '5': Number, '6': Number, '7': Number, '8': Number, '9': Number,
}

// Value is a validated stretch of the scanned text.
type Value struct {
	Kind Kind
	// Escaped is true for a string that holds a backslash.
	Escaped bool
	// Raw is the value as written, with its quotes or brackets.
	Raw []byte
}

// Bytes returns a string's text, or any other value as written. A string with escapes is decoded
// onto the end of *buf; anything else is a view of the scanned data.
func (v Value) Bytes(buf *[]byte) []byte {
	if v.Kind != String {
		return v.Raw
	}
	inner := v.Raw[1 : len(v.Raw)-1]
	if !v.Escaped {
		return inner
	}
	start := len(*buf)
	*buf = appendUnescaped(*buf, inner)
	return (*buf)[start:]
}

// Text is Bytes as a new string.
func (v Value) Text() string {
	var buf []byte
	return string(v.Bytes(&buf))
}

// Is reports whether v is the string text.
func (v Value) Is(text string) bool {
	var buf []byte
	return v.Kind == String && string(v.Bytes(&buf)) == text
}

// True reports whether v is the literal true.
func (v Value) True() bool { return v.Kind == Bool && v.Raw[0] == 't' }

// Members yields an object's keys and values in order, and nothing for any other kind.
func (v Value) Members() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		s := Scanner{AllowNaN: true, data: v.Raw}
		if v.Kind != Object {
			return
		}
		s.Enter(Object)
		for key := s.NextKey(); key.Kind != None && yield(key, s.Value()); {
			key = s.NextKey()
		}
	}
}

// Elements yields an array's values in order, and nothing for any other kind.
func (v Value) Elements() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		s := Scanner{AllowNaN: true, data: v.Raw}
		if v.Kind != Array {
			return
		}
		for s.Enter(Array); s.NextElement() && yield(s.Value()); {
		}
	}
}

// Get follows a path of keys through nested objects. The result's kind is None if the path ends early.
// Each call scans the object anew; to read many keys of a large one, range over Members.
func (v Value) Get(path ...string) Value {
	for _, name := range path {
		var found Value
		for key, member := range v.Members() {
			if key.Is(name) {
				found = member
				break
			}
		}
		v = found
	}
	return v
}
