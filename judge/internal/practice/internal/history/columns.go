package history

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"

	"chalkboard/judge/internal/base/verdict"
)

// moment stores a time as Unix milliseconds, and the zero time as 0.
type moment struct{ at *time.Time }

func (m moment) Value() (driver.Value, error) {
	if m.at.IsZero() {
		return int64(0), nil
	}
	return m.at.UnixMilli(), nil
}

func (m moment) Scan(column any) error {
	ms, ok := column.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", column)
	} else if ms != 0 {
		*m.at = time.UnixMilli(ms).UTC()
	}
	return nil
}

// code stores a verdict by its name, which outlives its number.
type code struct{ verdict *verdict.Verdict }

func (c code) Value() (driver.Value, error) {
	text, err := c.verdict.MarshalText()
	return string(text), err
}

func (c code) Scan(column any) error {
	text, _ := column.(string)
	return c.verdict.UnmarshalText([]byte(text))
}

// document stores a value as JSON.
type document struct{ value any }

func (d document) Value() (driver.Value, error) {
	text, err := json.Marshal(d.value)
	return string(text), err
}

func (d document) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), d.value)
}
