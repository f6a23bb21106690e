package value

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
)

// ParseAll reads the JSON values in text. Conform gives each its type.
func ParseAll(text string) ([]any, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var values []any
	for {
		var v any
		err := decoder.Decode(&v)
		if errors.Is(err, io.EOF) {
			return values, nil
		}
		if err != nil {
			return values, err
		}
		values = append(values, v)
	}
}

// Format prints a value as compact JSON.
func Format(v any) string { return string(appendValue(nil, v)) }

// FormatLines prints one value a line, as stdin and stdout hold them.
func FormatLines(values ...any) string {
	var text []byte
	for _, v := range values {
		text = append(appendValue(text, v), '\n')
	}
	return string(text)
}

func appendValue(text []byte, v any) []byte {
	switch v := v.(type) {
	case int64:
		return strconv.AppendInt(text, v, 10)
	case bool:
		return strconv.AppendBool(text, v)
	case nil:
		return append(text, "null"...)
	case float64:
		if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e21) {
			return strconv.AppendFloat(text, v, 'e', -1, 64)
		}
		text = strconv.AppendFloat(text, v, 'f', -1, 64)
		if v == math.Trunc(v) {
			text = append(text, ".0"...) // so that no reader takes it for an integer
		}
		return text
	case []any:
		text = append(text, '[')
		for i, item := range v {
			if i > 0 {
				text = append(text, ',')
			}
			text = appendValue(text, item)
		}
		return append(text, ']')
	}
	buffer := bytes.NewBuffer(text)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // what is left are strings and decoded JSON, which always encode
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

// Brief prints a value, cut short to suit a message.
func Brief(v any) string {
	const most = 60
	text := Format(v)
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
