# Loaded before the program.
autoload :Set, "set" unless defined?(Set)

module Kernel
  alias_method :chalkboard_require, :require

  private def require(name)
    begin
      return chalkboard_require(name)
    rescue LoadError => e
      e.set_backtrace(e.backtrace.grep_v(%r{/\.judge/|/rubygems/}))
      raise if defined?(Gem)
    end
    chalkboard_require("rubygems")
    require(name)
  end
end
