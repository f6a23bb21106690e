# Loaded before the program.
autoload :Set, "set" unless defined?(Set)

module Kernel
  alias_method :chalkboard_require, :require

  private def require(name)
    chalkboard_require(name)
  rescue LoadError
    raise if defined?(Gem)

    chalkboard_require("rubygems")
    require(name)
  end
end
