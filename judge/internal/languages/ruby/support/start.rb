# Loaded before the program.
autoload :Set, "set" unless defined?(Set)

module Kernel
  alias_method :chalkboard_require, :require

  private def require(name)
    chalkboard_require(name)
  rescue LoadError => e
    raise e.class, e.message, e.backtrace.grep_v(%r{/\.judge/|/rubygems/}), cause: nil if defined?(Gem)

    chalkboard_require("rubygems")
    require(name)
  end
end
