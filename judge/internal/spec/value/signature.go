package value

// Signature declares a problem's input and output: a function, or a class that
// a list of calls drives.
type Signature struct {
	Function string   `yaml:"function,omitempty"`
	Aliases  []string `yaml:"aliases,omitempty"` // other accepted names of Function or Class
	Class    string   `yaml:"class,omitempty"`
	Params   []Param  `yaml:"params,omitempty"` // of the function, or of the constructor
	Returns  Type     `yaml:"returns,omitempty"`
	InPlace  string   `yaml:"in_place,omitempty"` // the parameter whose final state is the answer
	Methods  []Method `yaml:"methods,omitempty"`
	Calls    *Range   `yaml:"calls,omitempty"` // how many calls follow the constructor
	Form     `yaml:",inline"`
	Rules    []string `yaml:"rules,omitempty"` // over Params and the result

	// Guessed is set where the types were read from a paste, and so do not bind a solution to their spelling.
	Guessed bool `yaml:"-"`

	rulebook *rulebook // left by Validate
}

// Method is one method of a class.
type Method struct {
	Name    string   `yaml:"name"`
	Params  []Param  `yaml:"params,omitempty"`
	Returns Type     `yaml:"returns,omitempty"`
	Calls   *Range   `yaml:"calls,omitempty"`
	Rules   []string `yaml:"rules,omitempty"` // over its parameters and the constructor's
}

// Param is one typed input with its constraints.
type Param struct {
	Name string `yaml:"name"`
	Type Type   `yaml:"type"`
	// CycleOf names a ListNode parameter whose tail links to the node at this
	// index, or nowhere for -1. The function does not receive such a parameter.
	CycleOf string `yaml:"cycle_of,omitempty"`
	Tie     `yaml:",inline"`

	Range       *Range `yaml:"range,omitempty"`     // of every number inside
	Len         *Range `yaml:"len,omitempty"`       // elements, characters or nodes
	InnerLen    *Range `yaml:"inner_len,omitempty"` // of each row or string of an array
	Chars       string `yaml:"chars,omitempty"`     // allowed characters; "a-z" is a span
	Distinct    bool   `yaml:"distinct,omitempty"`
	Sorted      bool   `yaml:"sorted,omitempty"`
	Rectangular bool   `yaml:"rectangular,omitempty"`
}

// Range is a closed interval, written "1..1000".
type Range struct {
	Min, Max int64
	// Text is set where a bound names an argument, as in "1..len(nums)". Min and Max then bound nothing.
	Text string
}
