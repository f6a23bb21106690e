# Counts the steps of a Ruby solution, by the interpreter's own events. probe/report.go describes the report.
module ChalkboardProbe
  LIMIT = Integer(ENV.fetch("CHALKBOARD_STEPS"))
  # The built-in methods that walk all of an array or a string: item by item, or in bulk.
  READS = %i[include? index rindex count sum min max minmax join chars bytes split uniq flatten compact tally delete transpose zip - & |].freeze
  MOVES = %i[dup clone reverse reverse! insert rotate rotate! fill +].freeze
  SORTS = %i[sort sort! sort_by sort_by!].freeze

  class << self
    def start
      @steps = @charged = @moved = 0
      @trace = TracePoint.new(:line) { |event| over if event.path.end_with?("/solution.rb") && (@steps += 1) > LIMIT }
      if LIMIT.positive?
        charge_built_ins
        @trace.enable
      end
      @started = now
    end

    def finish
      spent = now - @started
      @trace.disable
      STDERR.write("\nchalkboard-probe #{@steps} #{@charged} #{spent} -1 #{@moved}\n")
    end

    private

    def now = Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID, :nanosecond)

    def over
      STDERR.write("\nchalkboard-probe over\n")
      exit!(true)
    end

    # To trace every call of a built-in, each integer's + among them, takes too long on a large input.
    def charge_built_ins
      wrap(Array, READS) { |size| @charged += size }
      wrap(Array, SORTS) { |size| @charged += size * size.bit_length }
      wrap(Array, MOVES) { |size| @moved += size }
      wrap(String, READS + MOVES - [:split]) { |size| @moved += size }
      wrap(Hash, %i[keys values dup to_a]) { |size| @charged += size }
    end

    def wrap(owner, names, &charge)
      wrapper = Module.new
      names.each do |name|
        next unless owner.method_defined?(name)

        wrapper.define_method(name) do |*args, &block|
          charge.call(size) unless block && !name.start_with?("sort") # a block counts its own rounds
          super(*args, &block)
        end
        wrapper.send(:ruby2_keywords, name)
      end
      owner.prepend(wrapper)
    end
  end
end

if ENV["CHALKBOARD_AS"] == "program"
  ChalkboardProbe.start
  at_exit { ChalkboardProbe.finish }
end
