package fold

// number reads the number whose digits start at i. Anything between start and i is its minus sign.
// Its key has a decimal point and no grouping, however the language writes them.
func (w *Words) number(start, i int) int {
	text, key := w.text, len(w.Key)
	if start < i {
		w.Key = append(w.Key, '-')
	}
	lead := digitsAt(text, i)
	if lead == 0 {
		w.Key = append(w.Key, '0')
	}
	w.Key = append(w.Key, text[i:i+lead]...)
	end := i + lead
	for grouped := w.afterThousands(i, lead); end < grouped; end++ {
		if isDigit(text[end]) {
			w.Key = append(w.Key, text[end])
		}
	}
	rest := end
	if w.isDecimalComma(i, end) {
		w.Key, rest, end = append(w.Key, '.'), end+1, end+1+digitsAt(text, end+1)
	}
	for byteAt(text, end) == '.' && isDigit(byteAt(text, end+1)) {
		end += 1 + digitsAt(text, end+1)
	}
	w.Key = append(w.Key, text[rest:end]...)
	if n := exponentAt(text, end); n > 0 {
		w.Key = append(append(w.Key, 'e'), text[end+1:end+n]...)
		end += n
	}
	return w.emit(Number, key, start, end)
}

// isDecimalComma tells 9,81 from the list 1,2,3. The digits before the comma run from start to end.
func (w *Words) isDecimalComma(start, end int) bool {
	if w.Rules.decimal != ',' || !w.partsDigits(end, ',') {
		return false
	}
	return !w.partsDigits(start-1, ',') && !w.partsDigits(end+1+digitsAt(w.text, end+1), ',')
}

// partsDigits reports whether the sign stands at i, between two digits.
func (w *Words) partsDigits(i int, sign byte) bool {
	return byteAt(w.text, i) == sign && isDigit(byteAt(w.text, i+1)) && isDigit(byteAt(w.text, i-1))
}

// afterThousands returns the end of a number grouped as 2,500,000 or 25,00,000, whose first group
// of lead digits is at i. In a list such as 1,200,3 nothing is grouped.
func (w *Words) afterThousands(i, lead int) int {
	text, end, group := w.text, i+lead, 0
	sign := byteAt(text, end)
	if lead == 0 || lead > 3 || text[i] == '0' || !w.partsDigits(end, sign) || w.partsDigits(i-1, sign) || !isOneOf(sign, w.Rules.grouping) && sign != thinSpace {
		return end
	}
	for w.partsDigits(end, sign) {
		next := digitsAt(text, end+1)
		if next != 3 && (next != 2 || group == 3 || lead == 3 || sign != ',') {
			return i + lead
		}
		group, end = next, end+1+next
	}
	if group != 3 {
		return i + lead
	}
	return end
}

func exponentAt(text []byte, i int) int {
	if byteAt(text, i)|0x20 != 'e' {
		return 0
	}
	n := 1
	if isOneOf(byteAt(text, i+1), "+-") {
		n++
	}
	digits := digitsAt(text, i+n)
	if digits == 0 || isLetter(byteAt(text, i+n+digits)) {
		return 0
	}
	return n + digits
}
