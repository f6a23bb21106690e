package value

// ResultRules words the rules that only an answer can show an input to obey.
func (s *Signature) ResultRules() (texts []string) {
	if !s.HasRules() {
		return nil
	}
	if book, err := s.compiled(); err == nil {
		for _, c := range book.onResult {
			texts = append(texts, c.text)
		}
	}
	return texts
}
