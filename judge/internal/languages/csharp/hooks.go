// Package csharp holds what C# needs beyond its tables.
package csharp

import "chalkboard/judge/internal/lang"

// Hooks returns the language's hooks.
func Hooks() lang.Hooks { return lang.Hooks{Describe: entry, Placeholders: []string{"entry"}} }

// entry makes a driver's Main win over a scratch one.
func entry(s lang.Sources) (map[string]string, error) {
	if s.Main == "ChalkboardMain.cs" {
		return map[string]string{"entry": "-main:ChalkboardMain"}, nil
	}
	return map[string]string{"entry": "-target:exe"}, nil
}
