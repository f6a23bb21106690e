# LeetCode has the algorithms gem, as Ruby has no heap. Where it is not installed, stand-ins take the place of its containers.
begin
  require "algorithms"
rescue LoadError
  $LOADED_FEATURES << "algorithms.rb" # for a solution that requires it too
  require_relative "chalkboard_heaps"
  require_relative "chalkboard_collections"
end

# MaxHeap means Containers::MaxHeap. Only a name that nothing else defines gets here, so a solution's own classes stay its own.
Module.prepend(Module.new do
  def const_missing(name)
    Containers.const_defined?(name, false) ? Containers.const_get(name, false) : super
  rescue NameError => e
    e.set_backtrace(e.backtrace.grep_v(/chalkboard_containers/))
    raise e
  end
end)
