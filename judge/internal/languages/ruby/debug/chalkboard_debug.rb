require "json"
autoload :Set, "set" unless defined?(Set)

# Runs the user's own file on input.txt, and leaves the terminal to the debugger.
module ChalkboardDebug
  module_function

  def main(file, driver, stops)
    stepping = ARGV.delete("--stop")
    require "debug" if stepping
    lend_input
    return run_program(file, stepping) unless driver

    require_relative "chalkboard_driver"
    # A file may try its own function as it loads, which is not the case.
    Chalkboard.define_method(:load) do |_copy|
      Kernel.load(file)
      ChalkboardDebug.stop_at(file, stops.lazy.filter_map { |stop| ChalkboardDebug.code_of(file, *stop) }.first) if stepping
    end
    load File.join(__dir__, driver)
  end

  # The debugger's console has kept the real STDIN by now.
  def lend_input
    Reline.input = STDIN if defined?(Reline)
    Object.send(:remove_const, :STDIN)
    $stdin = Object.const_set(:STDIN, File.open(File.join(__dir__, "input.txt")))
  end

  def run_program(file, stepping)
    $0 = file
    stop_at(file, RubyVM::InstructionSequence.compile_file(file)) if stepping
    load file
  end

  def code_of(file, owner, name)
    owner, name = name, "initialize" if name.match?(/\A[A-Z]/)
    holder = owner.empty? ? Object : Object.const_get(owner)
    method = holder.singleton_methods.include?(name.to_sym) ? holder.method(name) : holder.instance_method(name)
    RubyVM::InstructionSequence.of(method) if method.source_location&.first == file
  end

  def stop_at(file, code)
    line, = code&.trace_points&.find { |_, event| event == :line }
    DEBUGGER__.add_line_breakpoint(file, line || code&.first_lineno || 1, oneshot: true)
  end
end
