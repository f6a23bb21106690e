# Runs a program once for each input, in a fork of this interpreter. See server.go.
# The program never runs in this process, so each fork starts from the same state.
# Nothing here has a name that a program could meet.
lambda do
  requests = $stdin.dup.binmode
  replies = $stdout.dup.binmode
  replies.sync = true
  read_frame = -> { requests.read((requests.read(4) || exit!).unpack1("N")) }
  reply = ->(status, cpu = 0, wall = 0, output = "") { replies.write([status, cpu * 1e6, wall * 1e6, output.bytesize].pack("N4") + output) }
  children_cpu = -> { Process.times.then { |times| times.cutime + times.cstime } }
  now = -> { Process.clock_gettime(Process::CLOCK_MONOTONIC) }

  budget, max_output, max_memory = read_frame.call.split.map(&:to_i)
  status = "/proc/self/status"
  within_memory =
    if File.exist?(status)
      -> { File.read(status)[/VmHWM:\s*(\d+)/, 1].to_i * 1024 <= max_memory }
    else # macOS tells Ruby no peak, but in so short a time no program can touch enough memory to matter
      -> { Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) <= 0.01 }
    end
  main, theirs = Array.new(2) { read_frame.call.force_encoding("UTF-8") }
  require File.join(File.dirname(main), "chalkboard_driver") if main != theirs
  # Looking for the gem takes longer than most cases do.
  require File.join(File.dirname(main), "chalkboard_containers") if main != theirs && File.read(main).include?("chalkboard_containers")
  reply.call(0)

  loop do
    stdin, feed = IO.pipe
    drain, stdout = IO.pipe
    input = read_frame.call
    exit! if !input.empty? && feed.write_nonblock(input) < input.bytesize # this machine's pipes are small
    feed.close
    start, spent = now.call, children_cpu.call
    child = fork do
      $stdin.reopen(stdin)
      $stdout.reopen(stdout)
      [requests, replies, drain, stdin, stdout].each(&:close)
      $0 = main
      begin
        load main
      rescue SystemExit => e
        exit!(1) unless e.success?
      end
      STDOUT.flush
      exit!(within_memory.call)
    end
    [stdin, stdout].each(&:close)
    output = drain.binmode.read(max_output + 1) || ""
    drain.close
    passed = Process.wait2(child)[1].success?
    cpu = children_cpu.call - spent
    exit! unless Dir.empty?(".")
    passed && output.bytesize <= max_output && cpu * 1e6 <= budget ? reply.call(0, cpu, now.call - start, output) : reply.call(1)
  end
end.call
