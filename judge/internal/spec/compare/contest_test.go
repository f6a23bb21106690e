package compare

import (
	"strings"
	"testing"
)

func TestContest(t *testing.T) {
	for _, c := range []struct{ flags, expected, got, why string }{
		{"", "Yes 1\n2\n", "\r\nyES\t1 2", ""},
		{"", "", " \n", ""},
		{"", "é", "É", "expected é, got É"},
		{"", "[", "{", "expected [, got {"},
		{"", "1.0", "1", "expected 1.0, got 1"},
		{"", "1 2", " \n", "the output is empty"},
		{"", "1 2", "1", "2 is missing"},
		{"", "1 2", "1\n2 3", "line 2, token 2: extra 3"},
		{"case_sensitive", "Yes", "yes", "expected Yes"},
		{"space_change_sensitive", "a b\n", "A b\n", ""},
		{"space_change_sensitive", "a b\n", "a  b\n", "spacing"},
		{"space_change_sensitive", "a b\n", "a b", "spacing"},
		{"space_change_sensitive", "a\n", " a\n", "spacing"},
		{"float_absolute_tolerance 0.5", "100 x", "1.004e2 X", ""},
		{"float_absolute_tolerance 0.5", "100", "101", "expected 100"},
		{"float_relative_tolerance 0.1", "100", "109", ""},
		{"float_relative_tolerance 0.1", "0", "0.01", "expected 0"},
		{"float_absolute_tolerance 0.1", "0", "-0", ""},
		{"float_tolerance 0.1", "0 100", ".05 109.", ""},
		{"float_tolerance 0", "1", "1.0", ""},
		{"float_tolerance 1e9", "1", "nan", "got nan"},
		{"float_tolerance 1e9", "1", "0x1", "got 0x1"},
		{"float_tolerance 1", "inf", "INF", ""},
	} {
		rule, err := ParseContest(strings.Fields(c.flags))
		if err != nil {
			t.Fatal(err)
		}
		if d := rule.Compare(c.expected, c.got); (d == nil) != (c.why == "") || d != nil && !strings.Contains(d.Summary, c.why) {
			t.Errorf("%+v: got %+v", c, d)
		}
	}
	for _, flags := range []string{"float_tolerance", "float_tolerance x", "float_tolerance -1", "exact"} {
		if _, err := ParseContest(strings.Fields(flags)); err == nil {
			t.Errorf("the flags %q were taken", flags)
		}
	}
}
