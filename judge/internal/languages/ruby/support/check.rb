# Prints the first syntax error in the sources.
ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000]/

# Ruby takes a no-break space for a letter, and would only miss the name as it runs.
def refuse_odd_spaces(file)
  text = File.read(file, encoding: "UTF-8").scrub
  return unless text.match?(ODD_SPACE)

  require "ripper"
  Ripper.lex(text).each do |(line, _), kind, token|
    next unless %i[on_ident on_const on_ivar on_cvar on_gvar on_label].include?(kind) && token.match?(ODD_SPACE)

    abort format("%s:%d: Ruby reads U+%04X as part of a name", file, line, token[ODD_SPACE].ord)
  end
end

ARGV.each do |file|
  refuse_odd_spaces(file)
  RubyVM::InstructionSequence.compile_file(file)
rescue SyntaxError => e
  abort e.message.gsub(/\e\[[\d;]*m/, "")
end
