package driver

import "chalkboard/judge/internal/value"

func rustDialect() *dialect {
	return &dialect{
		name: "rust",
		reserved: "abstract as async await become box break const continue crate do dyn else enum extern final fn for gen " +
			"if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait try " +
			"type typeof unsafe use virtual where while yield",
		scalars: [...]string{"()", "i32", "i64", "f64", "bool", "char", "String", "Option<Box<ListNode>>", "Option<Rc<RefCell<TreeNode>>>"},
		array:   func(_ value.Type, elem string) string { return "Vec<" + elem + ">" },
		spell: func(class, name string) string {
			if name == "" {
				return class
			}
			return snakeCase(name)
		},
		refuses: func(p *plan) string {
			if len(p.Cycles) > 0 {
				return "a list of boxes in Rust cannot hold a cycle"
			}
			return ""
		},
		input:    `\bstdin\b|\bfrom_raw_fd\s*\(\s*0`,
		hasEntry: entryMatching(`\bfn\s+main\s*\(`),
		outline: outlineOf(`\b(?:struct|impl(?:\s*<[^>]*>)?(?:\s+[\w:<>]+\s+for)?)\s+(\w+)[^()]*$`,
			`(\z.)?\bfn\s+(\w+)`),
		wrap: rustWrap,
	}
}

func rustWrap(p *plan, s *source) (Sources, error) {
	// The file is included in the crate's root, where it may not speak for the crate.
	s.overwrite(`(#!\[[^\]]*\]|\bextern\s+crate\s+rand\s*;|(?m:^)use\s+(?:crate|super)::(?:Solution|\*)\s*;)`, "")
	for i := range max(len(s.text)-2, 0) {
		if opener := string(s.text[i : i+3]); (opener == "//!" || opener == "/*!") && (i == 0 || s.text[i-1] == '\n') {
			s.text[i+2] = ' '
		}
	}
	s.overwrite(`\bfn\s+(main)\s*\(`, "_own")
	return p.sources(File{Path: "solution.rs", Data: s.text}, "chalkboard_main.rs", "chalkboard_values.rs", "chalkboard_names.rs")
}
