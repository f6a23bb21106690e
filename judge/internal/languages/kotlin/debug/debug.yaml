edits: []
