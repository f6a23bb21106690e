# Prints the first syntax error in the sources.
ARGV.each do |file|
  RubyVM::InstructionSequence.compile_file(file)
rescue SyntaxError => e
  abort e.message.gsub(/\e\[[\d;]*m/, "")
end
