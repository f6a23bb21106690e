body: '(\))\s*(?::\s*[\w\[][\w \[\]<>|,.]*)?\{|=>\s*\{'
edits:
  # An arrow that leads to a call is no type.
  - {match: '=>()\s*[\w$!-][^\n;={]*\(', with: ' cb_tick() ? 0 :'}
