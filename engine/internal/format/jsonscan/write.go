package jsonscan

import "strconv"

// Comma separates a list's next element, or an object's next key, from the one before it, if any.
func Comma(dst []byte) []byte {
	if last := dst[len(dst)-1]; last != '[' && last != '{' {
		return append(dst, ',')
	}
	return dst
}

// AppendKey starts the next member of the object that dst has opened.
func AppendKey(dst []byte, key string) []byte {
	return append(AppendString(Comma(dst), key), ':')
}

// AppendText writes a member whose value is a string.
func AppendText(dst []byte, key, text string) []byte {
	return AppendString(AppendKey(dst, key), text)
}

// AppendInt writes a member whose value is a whole number.
func AppendInt(dst []byte, key string, n int) []byte {
	return strconv.AppendInt(AppendKey(dst, key), int64(n), 10)
}

// AppendFloat writes a member whose value is a finite number.
func AppendFloat(dst []byte, key string, n float64) []byte {
	return strconv.AppendFloat(AppendKey(dst, key), n, 'f', -1, 64)
}

// AppendTrue writes a member whose value is true.
func AppendTrue(dst []byte, key string) []byte { return append(AppendKey(dst, key), "true"...) }

// AppendList writes a member whose value is a list, with each element written by element.
func AppendList[T any](dst []byte, key string, list []T, element func([]byte, T) []byte) []byte {
	dst = append(AppendKey(dst, key), '[')
	for _, v := range list {
		dst = element(Comma(dst), v)
	}
	return append(dst, ']')
}
