name: Ruby
aliases: [rb]
extensions: [.rb]
kin: python
time_factor: 5
install: install Ruby 3.0 or later (apt install ruby, or brew install ruby)
# Homebrew leaves it off PATH, where macOS has an old one of its own.
tools: [ruby, /opt/homebrew/opt/ruby/bin/ruby, /usr/local/opt/ruby/bin/ruby]
locate:
  ask:
    - run: ["{tool}", -rrbconfig, -e, 'puts RUBY_VERSION, RbConfig.ruby, ($LOAD_PATH + [Gem.default_dir]).join(":")']
      answer: '^(?P<version>[3-9].+)\n(?P<real>.+)\n(?P<libraries>.+)'
  otherwise: is older than Ruby 3.0
  version: Ruby {version}
  path: "{real}"
  read: ["{libraries}"]
compile: "{tool} --disable-gems -W0 {flags} .judge/check.rb {sources}"
# RubyGems takes longer to load than most cases do, so start.rb loads it on demand.
run: "{tool} --disable-gems -W0 {flags} -r{dir}/.judge/start.rb {dir}/{main}"
env: ["RUBY_THREAD_VM_STACK_SIZE={stack_bytes}"]
out_of_memory: ["(NoMemoryError)"]
support: [check.rb, start.rb]
frames: '\tfrom \S*{file}:\d+:in .*\n'
editor: {mode: ruby, indent: "  "}
hello: |
  puts "hello"
