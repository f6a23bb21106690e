# Counts the steps of a Ruby solution, by the interpreter's own events. probe.go describes the report.
module ChalkboardProbe
  LIMIT = Integer(ENV.fetch("CHALKBOARD_STEPS"))
  # The built-in methods that take no block and walk all of an array, a string or a hash.
  WALKS = %i[include? index rindex count sum min max minmax dup clone reverse reverse! join chars bytes split uniq flatten compact
             tally to_a keys values delete insert rotate rotate! transpose zip fill - & | +].to_h { |name| [name, true] }.freeze
  SORTS = %i[sort sort! sort_by sort_by!].freeze

  class << self
    def start
      @steps = @charged = 0
      @trace = TracePoint.new(:line, :b_call, :c_call) { |event| count(event) if event.path.end_with?("/solution.rb") }
      @trace.enable if LIMIT.positive?
      @started = now
    end

    def finish
      spent = now - @started
      @trace.disable
      STDERR.write("\nchalkboard-probe #{@steps} #{@charged} #{spent} -1\n")
    end

    private

    def now = Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID, :nanosecond)

    def count(event)
      return charge(event.method_id, event.self) if event.event == :c_call
      return if (@steps += 1) <= LIMIT

      STDERR.write("\nchalkboard-probe over\n")
      exit!(true)
    end

    def charge(name, items)
      case items
      when Array, String
        @charged += items.size if WALKS[name]
        @charged += items.size * items.size.bit_length if SORTS.include?(name)
      when Hash then @charged += items.size if %i[keys values dup to_a].include?(name)
      end
    end
  end
end

if ENV["CHALKBOARD_AS"] == "program"
  ChalkboardProbe.start
  at_exit { ChalkboardProbe.finish }
end
