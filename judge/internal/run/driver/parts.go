package driver

import (
	"path"
	"slices"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/scan"
	"chalkboard/judge/internal/spec/value"
)

// Part says what one file among several does.
type Part struct {
	Solves  bool // it defines the signature's function or class
	Entry   bool // it would run as a program
	Reads   bool // it reads stdin
	Code    []byte
	Exports []string // what the files beside it can use with no import
}

// PartOf reads a file. The signature may be nil.
func PartOf(l *lang.Language, source []byte, sig *value.Signature) Part {
	d, err := dialectOf(l)
	if err != nil || !Supports(l) {
		return Part{Entry: true, Reads: true} // building it says what is wrong
	}
	p, part := &plan{dialect: d}, Part{}
	p.read(source)
	if sig != nil {
		p = newPlan(d, sig).reading(source)
		part.Solves = slices.ContainsFunc(p.namesOf(p.Entry), p.Defines)
	}
	part.Entry, part.Reads, part.Code = d.hasEntry(p.source), d.Input != nil && d.Input.Match(p.source.Code), p.source.Code
	for _, def := range p.definitions {
		if d.OneScope && def.Owner == "" && def.Name != "main" {
			part.Exports = append(part.Exports, def.Name)
		}
	}
	return part
}

// beside prepares the other files of a solution. Those that share its scope get the
// same edits, and the driver leaves out any class that they declare.
func (p *plan) beside(others []lang.File) (files []lang.File) {
	for _, f := range others {
		if f.Path == p.Files.Own || f.Path == p.Files.Main {
			continue
		}
		if p.OneScope && path.Dir(f.Path) == "." && path.Ext(f.Path) == path.Ext(p.Files.Own) {
			s := p.Syntax.Read(f.Data, p.language.Hooks.Hide)
			p.edit(s)
			for _, def := range s.Definitions() {
				if def.IsType && def.Owner == "" {
					p.definitions = append(p.definitions, scan.Definition{Name: def.Name, IsType: true})
				}
			}
			f.Data = s.Text
		}
		files = append(files, f)
	}
	return files
}
